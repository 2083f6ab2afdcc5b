#pragma once

#include "notation/notation_view.h"
#include "place/stage.h"
#include "place/step_actions.h"
#include "place/verdict_sign.h"
#include "solving/note_view.h"
#include "solving/task_words.h"
#include "widgets/commands.h"

#include <QToolButton>

namespace shashki {

/// The commands that a TaskPage has buttons for.
struct TaskButtons {
    /// The row under the moves.
    QList<QAction*> helps;
    /// The first of each that is possible stands at the foot.
    QList<QAction*> waysOn;
    QList<QAction*> otherWays;
};

/// Those that every exercise has. They are possible only while `isActive`.
TaskButtons addTaskCommands(QObject* owner, ExerciseSession& session, Stage& stage,
                            const Command::Condition& isActive);

/// Puts the position on the board with its hints, and lets a move be entered if one is asked for.
void showTask(BoardWidget& board, const ExerciseSession& session);

/// The column beside an exercise: what to do, how it is going, the moves, and the ways on.
class TaskPage : public QWidget {
    Q_OBJECT

public:
    TaskPage(ExerciseSession& session, const TaskButtons& commands, StepActions& steps,
             const Settings& settings);

    void refresh(const TaskStatus& status);

private:
    QWidget* makeTaskCard();
    void showStatus(const TaskStatus& status);

    ExerciseSession& session_;
    const TaskButtons& commands_;
    TaskStatus status_;
    QLabel* heading_;
    QLabel* detail_;
    NoteView* note_;
    VerdictSign* sign_;
    QLabel* feedback_;
    QFrame* movesCard_ = nullptr;
    NotationView* moves_;
    QToolButton* skip_;
    QToolButton* urged_;
};

} // namespace shashki
