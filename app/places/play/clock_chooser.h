#pragma once

#include "game/clock.h"

#include <QWidget>

class QDoubleSpinBox;
class QSpinBox;

namespace shashki {

class SegmentedChoice;

/// Picks no clock, a usual one, or a time and an increment for each side.
class ClockChooser : public QWidget {
    Q_OBJECT

public:
    using Clocks = std::optional<BySide<TimeControl>>;

    explicit ClockChooser(const Clocks& clocks);

    Clocks clocks() const;

private:
    void showChoice(int index);
    void fillIn(const BySide<TimeControl>& controls);

    SegmentedChoice* choice_;
    QWidget* custom_;
    BySide<QDoubleSpinBox*> minutes_;
    BySide<QSpinBox*> increments_;
};

} // namespace shashki
