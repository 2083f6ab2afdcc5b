#pragma once

#include "background/engine_worker.h"
#include "exercises/solution_check.h"
#include "notation/game_document.h"
#include "place/app_context.h"
#include "widgets/dialog.h"

#include <QLabel>

namespace shashki {

/// Checks the main line of a study, or the moves that follow the position on the board, and says what it
/// finds. Accepting it writes the duals and the refutation into the document as variations.
class SolutionDialog : public Dialog {
    Q_OBJECT

public:
    /// Where the solution that would be checked begins.
    static NodeId startOfSolution(const GameDocument& document);

    SolutionDialog(GameDocument& document, AppContext& context, QWidget* parent);

private:
    void annotate(GameTree& tree, const Line& solution, const SolutionCheck& check) const;

    NodeId start_;
    QLabel* verdict_;
    QLabel* details_;
    EngineWorker worker_;
};

} // namespace shashki
