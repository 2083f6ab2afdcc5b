#include "place/step_actions.h"

#include "place/stage.h"
#include "widgets/actions.h"
#include "widgets/controls.h"

namespace shashki {

int plyAfter(Step step, int ply, int plies) {
    switch (step) {
    case Step::First: return 0;
    case Step::Back: return std::max(0, ply - 1);
    case Step::Forward: return std::min(plies, ply + 1);
    case Step::Last: break;
    }
    return plies;
}

StepActions::StepActions(Stage& stage) : stage_(stage) {
    const auto add = [this](Step step, const ActionSpec& spec) {
        actions_ << makeAction(this, spec, [this, step] {
            stage_.board().finishAnimation();
            emit stepped(step);
        });
    };
    add(Step::First, {"first", [] { return tr("To the start"); }, {Qt::Key_Home}});
    add(Step::Back, {"back", [] { return tr("Previous move"); }, {Qt::Key_Left}});
    add(Step::Forward, {"forward", [] { return tr("Next move"); }, {Qt::Key_Right}});
    add(Step::Last, {"last", [] { return tr("To the end"); }, {Qt::Key_End}});
}

void StepActions::setAvailable(bool back, bool forward) {
    for (const Step step : {Step::First, Step::Back, Step::Forward, Step::Last})
        actions_[static_cast<int>(step)]->setEnabled(step <= Step::Back ? back : forward);
}

QWidget* StepActions::makeButtons() {
    QAction* flip =
        makeAction(this, {"flip", [] { return tr("Flip the board"); }}, [this] { stage_.flip(); });
    return makeButtonRow(actions_ + QList{flip}, Qt::ToolButtonIconOnly);
}

} // namespace shashki
