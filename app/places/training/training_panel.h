#pragma once

#include "solving/task_page.h"
#include "training/coach_page.h"
#include "training/list_page.h"
#include "training/overview_page.h"
#include "training/themes_page.h"
#include "widgets/controls.h"

#include <QComboBox>

namespace shashki {

/// The column of Train: one of its pages, under a heading with the way back.
class TrainingPanel : public QWidget {
    Q_OBJECT

public:
    TrainingPanel(TrainingController& controller, const TrainingButtons& commands, StepActions& steps,
                  const Settings& settings);

    void refresh();

private:
    QWidget* makeHeader(const TrainingButtons& commands);
    QWidget* makePuzzleChoice();
    void showHeader();

    TrainingController& controller_;
    const Settings& settings_;
    QLabel* title_;
    QLabel* count_;
    QComboBox* level_;
    QComboBox* theme_;
    SegmentedChoice* colour_;
    QWidget* header_;
    OverviewPage* overview_;
    ListPage* list_;
    TaskPage* task_;
    ThemesPage* themes_;
    CoachPage* coach_;
    QWidget* puzzleChoice_;
};

} // namespace shashki
