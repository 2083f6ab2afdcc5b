#pragma once

#include "common/commands.h"
#include "place/choice_list.h"
#include "training/training_controller.h"

#include <QLabel>

namespace shashki {

/// What is due, how it is going, and the courses to choose from.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(TrainingController& controller, const Commands& commands);

    void refresh();

private:
    void showRepetition();
    ChoiceList::Choice choiceFor(Course course) const;
    QString puzzlesDetail() const;
    QString invitation(Course course) const;

    TrainingController& controller_;
    QLabel* due_;
    QLabel* outlook_;
    QWidget* repeat_;
    ChoiceList* courses_;
};

} // namespace shashki
