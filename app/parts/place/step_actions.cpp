#include "place/step_actions.h"

#include "place/stage.h"
#include "widgets/commands.h"
#include "widgets/controls.h"

namespace shashki {

StepActions::StepActions(Stage& stage) : stage_(stage) {
    const auto add = [this](Step step, const char* name, const char* text, Qt::Key key) {
        actions_ << addCommand(this, name, text, {key})
                        .enabledIf([this, step] { return cursor_ && cursor_->canStep(step); })
                        .does([this, step] {
                            stage_.board().finishAnimation();
                            cursor_->step(step);
                        });
    };
    add(Step::First, "first", QT_TR_NOOP("To the start"), Qt::Key_Home);
    add(Step::Back, "back", QT_TR_NOOP("Previous move"), Qt::Key_Left);
    add(Step::Forward, "forward", QT_TR_NOOP("Next move"), Qt::Key_Right);
    add(Step::Last, "last", QT_TR_NOOP("To the end"), Qt::Key_End);
    refreshCommands(this);
}

void StepActions::follow(GameCursor* cursor) {
    cursor_ = cursor;
    if (cursor)
        connect(cursor, &GameCursor::changed, this, &StepActions::refresh, Qt::UniqueConnection);
    refresh();
}

void StepActions::refresh() const {
    refreshCommands(this);
}

QWidget* StepActions::makeButtons() {
    QAction* flip = addCommand(this, "flip", QT_TR_NOOP("Flip the board")).does([this] { stage_.flip(); });
    return makeButtonRow(actions_ + QList{flip}, Qt::ToolButtonIconOnly);
}

} // namespace shashki
