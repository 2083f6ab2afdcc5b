#pragma once

#include "solving/task_page.h"

namespace shashki {

/// The commands of Train that its pages have buttons for.
struct TrainingButtons {
    QAction* today = nullptr;
    QAction* repeat = nullptr;
    QAction* back = nullptr;
    QAction* startExercise = nullptr;
    QAction* openRepertoire = nullptr;
    QAction* saveResults = nullptr;
    QAction* printWorksheet = nullptr;
    /// The coach's two rows under a set of exercises.
    QList<QAction*> set;
    QList<QAction*> pupils;
    TaskButtons task;
};

} // namespace shashki
