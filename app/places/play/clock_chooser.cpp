#include "play/clock_chooser.h"

#include "play/game_setup.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QSpinBox>

namespace shashki {
namespace {

using namespace std::chrono_literals;
using FractionalMinutes = std::chrono::duration<double, std::ratio<60>>;

constexpr std::array clockPresets{TimeControl{3min, 2s}, TimeControl{5min}, TimeControl{10min, 5s},
                                  TimeControl{45min}};
/// The segments are "None", the presets, and this one.
constexpr int customSegment = clockPresets.size() + 1;

int segmentOf(const ClockChooser::Clocks& clocks) {
    if (!clocks)
        return 0;
    const auto& [white, black] = clocks->values;
    const auto preset = std::ranges::find(clockPresets, white) - clockPresets.begin();
    return white == black ? static_cast<int>(preset) + 1 : customSegment;
}

} // namespace

ClockChooser::ClockChooser(const Clocks& clocks)
    : choice_(new SegmentedChoice({tr("None")})), custom_(new QWidget) {
    for (const TimeControl& preset : clockPresets) {
        const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(preset.base).count();
        const bool plain = preset.increment == 0s;
        QAbstractButton* button =
            choice_->addSegment(plain ? tr("%1 min").arg(minutes)
                                      : QStringLiteral("%1+%2").arg(minutes).arg(preset.increment.count()));
        if (!plain)
            button->setToolTip(
                tr("%1 min, and %2 s more after each move").arg(minutes).arg(preset.increment.count()));
    }
    choice_->addSegment(tr("Custom"));
    choice_->setObjectName("clock");

    auto* grid = new QGridLayout(custom_);
    grid->setContentsMargins({});
    grid->setSpacing(gridStep);
    for (const Side side : bothSides) {
        minutes_[side] = new QDoubleSpinBox;
        minutes_[side]->setDecimals(1);
        minutes_[side]->setRange(0.1, FractionalMinutes(GameSetup::longestBase).count());
        minutes_[side]->setSuffix(tr(" min"));
        minutes_[side]->setAccessibleName(tr("%1: minutes for the game").arg(sideName(side)));
        increments_[side] = new QSpinBox;
        increments_[side]->setRange(0, static_cast<int>(GameSetup::longestIncrement.count()));
        increments_[side]->setPrefix("+ ");
        increments_[side]->setSuffix(tr(" s a move"));
        increments_[side]->setAccessibleName(tr("%1: seconds added after a move").arg(sideName(side)));
        const int row = static_cast<int>(side);
        grid->addWidget(new QLabel(sideName(side)), row, 0);
        grid->addWidget(minutes_[side], row, 1);
        grid->addWidget(increments_[side], row, 2);
    }

    makeColumn(this, {choice_, custom_});

    fillIn(clocks.value_or(BySide<TimeControl>{{clockPresets[2], clockPresets[2]}}));
    choice_->setCurrent(segmentOf(clocks));
    showChoice(choice_->current());
    connect(choice_, &SegmentedChoice::currentChanged, this, &ClockChooser::showChoice);
}

void ClockChooser::showChoice(int index) {
    custom_->setVisible(index == customSegment);
    if (index > 0 && index < customSegment)
        fillIn({{clockPresets[index - 1], clockPresets[index - 1]}});
}

void ClockChooser::fillIn(const BySide<TimeControl>& controls) {
    for (const Side side : bothSides) {
        minutes_[side]->setValue(FractionalMinutes(controls[side].base).count());
        increments_[side]->setValue(static_cast<int>(controls[side].increment.count()));
    }
}

ClockChooser::Clocks ClockChooser::clocks() const {
    if (choice_->current() == 0)
        return std::nullopt;
    BySide<TimeControl> controls;
    for (const Side side : bothSides) {
        controls[side] = {
            std::chrono::round<std::chrono::seconds>(FractionalMinutes(minutes_[side]->value())),
            std::chrono::seconds(increments_[side]->value())};
    }
    return controls;
}

} // namespace shashki
