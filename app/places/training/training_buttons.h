#pragma once

#include <QAction>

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
    /// The row under an exercise.
    QList<QAction*> helps;
    /// The first of each that is possible stands at the foot of an exercise.
    QList<QAction*> waysOn;
    QList<QAction*> otherWays;
};

} // namespace shashki
