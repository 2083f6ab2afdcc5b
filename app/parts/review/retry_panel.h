#pragma once

#include "solving/task_page.h"

#include <set>

namespace shashki {

/// Sets each error of one side of a reviewed game as an exercise, on a stage. The game stays as it is.
class RetryPanel : public QWidget {
    Q_OBJECT

public:
    RetryPanel(const AppContext& context, Stage& stage, StepActions& steps);

    /// Returns false, and does nothing, if `side` made no error.
    bool begin(const Line& game, const Review& review, Side side, ReviewOptions options);
    /// While it is, the stage's board and the moves entered there are the exercise's.
    void setActive(bool active);

signals:
    /// `ply` is that of the error that was last in hand.
    void done(int ply);

private:
    QWidget* listCommands();
    const ReviewedMove& error() const { return errors_[std::min(index_, errors_.size() - 1)]; }
    bool hasTask() const { return isActive_ && index_ < errors_.size(); }
    /// What the move of the game allowed. To say what it missed would be to give the answer.
    std::optional<Explanation> reason() const;
    void takeUp(std::size_t index);
    void refresh();

    const Settings& settings_;
    Stage& stage_;
    StepActions& steps_;
    ExerciseSession session_;
    Line game_;
    std::vector<ReviewedMove> errors_;
    std::size_t index_ = 0;
    std::set<std::size_t> solved_;
    bool isActive_ = false;
    TaskButtons buttons_;
    TaskPage* task_ = nullptr;
    QLabel* count_;
    QWidget* summary_;
};

} // namespace shashki
