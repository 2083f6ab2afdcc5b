#pragma once

#include "notation/notation_view.h"
#include "place/step_actions.h"
#include "place/verdict_sign.h"
#include "training/note_view.h"
#include "training/training_buttons.h"
#include "training/training_controller.h"
#include "training/training_words.h"

#include <QToolButton>

namespace shashki {

/// The column beside an exercise: what to do, how it is going, the moves, and the ways on.
class TaskPage : public QWidget {
    Q_OBJECT

public:
    TaskPage(ExerciseSession& session, const TrainingButtons& commands, StepActions& steps,
             const Settings& settings);

    void refresh(Notation notation);

private:
    QWidget* makeTaskCard();
    void showStatus(const TaskStatus& status);

    ExerciseSession& session_;
    const TrainingButtons& commands_;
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
