#pragma once

#include "rules/move_text.h"
#include "training/choice_list.h"
#include "training/note_view.h"
#include "training/training_actions.h"

namespace shashki {

/// The exercises of one course, with what there is to know about the chosen one.
class ListPage : public QWidget {
    Q_OBJECT

public:
    ListPage(TrainingController& controller, const TrainingActions& actions);

    void refresh(Notation notation);

private:
    QString emptyText() const;

    TrainingController& controller_;
    ChoiceList* list_;
    QFrame* aboutCard_;
    NoteView* about_;
    /// The buttons of each course that has a list.
    std::map<Course, QWidget*> buttons_;
};

} // namespace shashki
