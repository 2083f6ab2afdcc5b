#pragma once

#include "place/choice_list.h"
#include "training/training_buttons.h"
#include "training/training_controller.h"

namespace shashki {

/// The coach's sets by date, with all that he does with them.
class CoachPage : public QWidget {
    Q_OBJECT

public:
    CoachPage(TrainingController& controller, const TrainingButtons& commands);

    void refresh();

private:
    const CoachSets& sets_;
    ChoiceList* list_;
};

} // namespace shashki
