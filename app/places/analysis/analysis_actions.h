#pragma once

#include <QAction>

namespace shashki {

class AnalysisPlace;

/// The commands of Analyse that concern its game as a whole.
class AnalysisActions : public QObject {
    Q_OBJECT

public:
    explicit AnalysisActions(AnalysisPlace& place);

    QAction* newAnalysis;
    QAction* setUp;
    QAction* playFromHere;
    QAction* review;
    QAction* retry;
    QAction* saveExercise;
    QAction* copyPosition;
    QAction* copyGame;
    QAction* paste;
};

} // namespace shashki
