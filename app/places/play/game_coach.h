#pragma once

#include "background/engine_worker.h"
#include "coach/explanation.h"

namespace shashki {

struct CoachWarning {
    /// The game up to and with the losing move, and then the best play until the harm shows.
    Line refutation;
    Explanation why;
};

struct Hint {
    Move move;
    /// What the move begins; or else, as the other side's, what would come if there were no move to make.
    std::optional<Cause> cause;
};

/// There must be a legal move at the end of `line`.
Hint hintFor(const EngineTask& task, const Line& line, DrawRules drawRules);

/// Looks at a person's move on another thread, and objects if it turns a game that could be held
/// into a lost one.
class GameCoach : public QObject {
    Q_OBJECT

public:
    explicit GameCoach(std::shared_ptr<const Tables> tables);

    /// `move` is legal at the end of `before`.
    void check(const Line& before, Move move, DrawRules drawRules);
    /// Forgets the move and any warning.
    void dismiss();

    bool isChecking() const { return worker_.isBusy(); }
    const std::optional<CoachWarning>& warning() const { return warning_; }
    bool holdsTheGame() const { return isChecking() || warning_; }

signals:
    /// The check is over, with a warning or without.
    void judged();

private:
    std::optional<CoachWarning> warning_;
    EngineWorker worker_;
};

} // namespace shashki
