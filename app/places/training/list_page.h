#pragma once

#include "place/choice_list.h"
#include "rules/move_text.h"
#include "solving/note_view.h"
#include "training/training_buttons.h"
#include "training/training_controller.h"

namespace shashki {

/// The exercises of one course, with what there is to know about the chosen one.
class ListPage : public QWidget {
    Q_OBJECT

public:
    ListPage(TrainingController& controller, const TrainingButtons& commands);

    void refresh(Notation notation);

private:
    QString emptyText() const;
    /// The id of each is its place in the controller's list.
    std::vector<ChoiceList::Choice> lessonChoices() const;
    std::vector<ChoiceList::Choice> exerciseChoices(Notation notation) const;

    TrainingController& controller_;
    ChoiceList* list_;
    NoteView* about_;
    QFrame* aboutCard_;
    /// The buttons of each course that has a list.
    std::map<Course, QWidget*> buttons_;
};

} // namespace shashki
