#include "place/step_actions.h"

#include "place/stage.h"
#include "widgets/commands.h"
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
    const auto add = [this](Step step, const char* name, const char* text, Qt::Key key) {
        actions_ << addCommand(this, name, text, {key}).does([this, step] {
            stage_.board().finishAnimation();
            emit stepped(step);
        });
    };
    add(Step::First, "first", QT_TR_NOOP("To the start"), Qt::Key_Home);
    add(Step::Back, "back", QT_TR_NOOP("Previous move"), Qt::Key_Left);
    add(Step::Forward, "forward", QT_TR_NOOP("Next move"), Qt::Key_Right);
    add(Step::Last, "last", QT_TR_NOOP("To the end"), Qt::Key_End);
}

void StepActions::setAvailable(bool back, bool forward) {
    for (const Step step : {Step::First, Step::Back, Step::Forward, Step::Last})
        actions_[static_cast<int>(step)]->setEnabled(step <= Step::Back ? back : forward);
}

QWidget* StepActions::makeButtons() {
    QAction* flip = addCommand(this, "flip", QT_TR_NOOP("Flip the board")).does([this] { stage_.flip(); });
    return makeButtonRow(actions_ + QList{flip}, Qt::ToolButtonIconOnly);
}

} // namespace shashki
