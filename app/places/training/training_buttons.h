#pragma once

#include "solving/task_page.h"

namespace shashki {

/// The commands of Train that its pages have buttons for.
struct TrainingButtons {
    QAction* today = nullptr;
    QAction* repeat = nullptr;
    QAction* coachPage = nullptr;
    QAction* back = nullptr;
    QAction* startExercise = nullptr;
    QAction* openRepertoire = nullptr;
    QAction* openSet = nullptr;
    QAction* saveResults = nullptr;
    QAction* printWorksheet = nullptr;
    /// The rows of the coach's page: for more sets, for the chosen one, and for the class.
    QList<QAction*> sets;
    QList<QAction*> set;
    QList<QAction*> pupils;
    TaskButtons task;
};

} // namespace shashki
