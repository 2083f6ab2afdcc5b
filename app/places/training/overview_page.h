#pragma once

#include "place/choice_list.h"
#include "training/path_map.h"
#include "training/training_buttons.h"
#include "training/training_controller.h"

#include <QLabel>
#include <QToolButton>

namespace shashki {

/// The day's training, how it is going, and the courses to choose from.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    OverviewPage(TrainingController& controller, const TrainingButtons& commands);

    void refresh();

private:
    void showToday();
    QString outlook() const;
    ChoiceList::Choice choiceFor(Course course) const;
    QString puzzlesDetail() const;
    QString invitation(Course course) const;

    TrainingController& controller_;
    const TrainingButtons& commands_;
    QLabel* heading_;
    QLabel* outlook_;
    QToolButton* button_;
    QFrame* card_;
    PathMap* map_;
    ChoiceList* courses_;
};

} // namespace shashki
