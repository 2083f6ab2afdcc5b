#pragma once

#include "training/training_controller.h"

#include <QAction>

namespace shashki {

class TrainingPlace;

/// The commands of Train. Each is enabled only where it applies.
class TrainingActions : public QObject {
    Q_OBJECT

public:
    TrainingActions(TrainingPlace& place, TrainingController& controller);

    QAction* back;
    QAction* repeat;
    QAction* start;
    QAction* openExercises;
    QAction* openRepertoire;
    QAction* closeRepertoire;
    QAction* saveExercise;
    QAction* printWorksheet;
    QAction* stopRepeating;

    QAction* hint;
    QAction* solution;
    QAction* restart;
    QAction* analyse;

    QAction* tryAgain;
    QAction* buildTables;
    QAction* skip;
    QAction* next;
    QAction* finish;
    QAction* playGame;

    /// The one way on that a task urges now; null while a move is awaited.
    QAction* urged() const;

signals:
    /// They have been brought up to date.
    void changed();

private:
    void makeTaskActions(TrainingPlace& place);
    void enable();

    TrainingController& controller_;
};

} // namespace shashki
