#pragma once

#include "background/engine_worker.h"
#include "exercises/solution_words.h"
#include "notation/game_document.h"
#include "place/app_context.h"
#include "place/choice_list.h"
#include "place/stage.h"
#include "place/verdict_sign.h"
#include "widgets/controls.h"
#include "widgets/dialog.h"

#include <QCheckBox>

namespace shashki {

/// Asks for the task of a study, and checks its main line, or the moves that follow the position on the
/// board, or finds a solution if there are none. A click on a finding shows it on the board. Accepting writes
/// the findings into the document.
class SolutionDialog : public Dialog {
    Q_OBJECT

public:
    /// Whether there is a solution to check, or a position to solve.
    static bool hasStudy(const GameDocument& document);

    /// It stands beside `stage`, so that the board can be seen.
    SolutionDialog(GameDocument& document, AppContext& context, Stage* stage);

private:
    void startCheck();
    void showCheck(const SolutionCheck& check);
    void listFindings(const SolutionCheck& check);
    void showOnBoard(const Line& line);
    void annotate(GameTree& tree, const SolutionCheck& check) const;

    GameDocument& document_;
    Stage& stage_;
    NodeId start_;
    Exercise exercise_;
    SolutionStyle style_;
    std::optional<SolutionCheck> check_;
    /// What a click on each row of the list does.
    std::vector<std::function<void()>> shows_;
    SegmentedChoice* solver_;
    SegmentedChoice* task_;
    VerdictSign* sign_;
    QLabel* verdict_;
    QLabel* grounds_;
    ChoiceList* list_;
    QCheckBox* lesser_;
    EngineWorker worker_;
};

} // namespace shashki
