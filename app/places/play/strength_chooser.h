#pragma once

#include "play/game_setup.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace shashki {

/// Picks one of the levels, or a time or a depth for each move.
class StrengthChooser : public QWidget {
    Q_OBJECT

public:
    explicit StrengthChooser(const Strength& strength);

    void setVariant(Variant variant, std::optional<Level> suggested);
    Strength strength() const;

private:
    void showAmount();

    Level lastLevel_;
    Variant variant_ = Variant::Russian;
    std::optional<Level> suggested_;
    QComboBox* choice_;
    QDoubleSpinBox* seconds_;
    QSpinBox* depth_;
    QPushButton* takeSuggested_;
    QLabel* manner_;
};

} // namespace shashki
