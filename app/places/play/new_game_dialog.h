#pragma once

#include "play/game_setup.h"
#include "widgets/dialog.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace shashki {

struct AppContext;
class ClockChooser;
class PlayerGames;
class SegmentedChoice;
class StartChooser;
class StrengthChooser;
class VariantChoice;

/// Asks what is played, by whom, how strong, with what help, on what clock and from which position.
class NewGameDialog : public Dialog {
    Q_OBJECT

public:
    NewGameDialog(const GameSetup& setup, const AppContext& context, const PlayerGames& games,
                  QWidget* parent);

    void setFen(const QString& fen);
    /// Says beside the buttons what else Start will do.
    void warn(const QString& text);
    /// Once the dialog has been accepted.
    GameSetup setup() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addRow(const QString& label, QWidget* field);
    void makePeople(const BySide<QString>& chosen, const AppContext& context);
    void offerSparring(Sparring chosen, const AppContext& context);
    void showWhatApplies();

    QFormLayout* form_;
    VariantChoice* variant_;
    SegmentedChoice* mode_;
    SegmentedChoice* colour_;
    QWidget* people_ = nullptr;
    BySide<QComboBox*> names_;
    StrengthChooser* strength_;
    SegmentedChoice* help_;
    ClockChooser* clock_;
    QComboBox* drawRules_;
    QComboBox* sparring_;
    PlayerFilter opponent_;
    StartChooser* start_;
    QLabel* warning_;
    /// Unfolds the choices that few games need. It is hidden once it has.
    QToolButton* more_;
};

} // namespace shashki
