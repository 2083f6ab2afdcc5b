#pragma once

#include "place/move_table.h"
#include "place/step_actions.h"
#include "training/note_view.h"
#include "training/training_actions.h"
#include "training/verdict_sign.h"

#include <QToolButton>

namespace shashki {

/// The column beside an exercise: what to do, how it is going, the moves, and the ways on.
class TaskPage : public QWidget {
    Q_OBJECT

public:
    TaskPage(ExerciseSession& session, const TrainingActions& actions, StepActions& steps,
             const Settings& settings);

    void refresh(Notation notation);

private:
    QWidget* makeStatusCard();
    void showStatus(const TaskStatus& status);

    ExerciseSession& session_;
    const TrainingActions& actions_;
    TaskStatus status_;
    QLabel* heading_;
    QLabel* detail_;
    NoteView* note_;
    VerdictSign* sign_;
    QLabel* feedback_;
    QFrame* movesCard_;
    MoveTable* moves_;
    QToolButton* skip_;
    QToolButton* urged_;
};

} // namespace shashki
