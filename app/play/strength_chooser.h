#pragma once

#include "game_setup.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace shashki {

/// Picks one of the levels, or a time or a depth for each move.
class StrengthChooser : public QWidget {
    Q_OBJECT

public:
    explicit StrengthChooser(const Strength& strength);

    Strength strength() const;

private:
    void showAmount();

    Level lastLevel_;
    QComboBox* choice_;
    QDoubleSpinBox* seconds_;
    QSpinBox* depth_;
};

} // namespace shashki
