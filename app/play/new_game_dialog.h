#pragma once

#include "game_setup.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace shashki {

class ClockChooser;
class SegmentedChoice;
class StrengthChooser;

/// Asks who plays, how strong, on what clock and from which position.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GameSetup& setup, QWidget* parent);

    void setFen(const QString& fen);
    /// Once the dialog has been accepted.
    GameSetup setup() const;

private:
    void addRow(const QString& label, QWidget* field);
    void showWhatApplies();
    void checkFen();

    Position start_ = Position::start();
    QFormLayout* form_;
    SegmentedChoice* mode_;
    SegmentedChoice* colour_;
    StrengthChooser* strength_;
    ClockChooser* clock_;
    QComboBox* drawRules_;
    QLineEdit* fen_;
    QLabel* fenError_;
    QPushButton* startButton_;
};

} // namespace shashki
