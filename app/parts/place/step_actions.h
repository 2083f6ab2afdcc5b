#pragma once

#include <QAction>

namespace shashki {

class Stage;

enum class Step : std::uint8_t { First, Back, Forward, Last };

/// The ply that `step` leads to from `ply`, in a line of `plies`.
int plyAfter(Step step, int ply, int plies);

/// The four commands, on Home, Left, Right and End, that step through a game on a stage.
class StepActions : public QObject {
    Q_OBJECT

public:
    explicit StepActions(Stage& stage);

    const QList<QAction*>& actions() const { return actions_; }
    void setAvailable(bool back, bool forward);
    /// A row of buttons for them, and one that flips the board.
    QWidget* makeButtons();

signals:
    void stepped(shashki::Step step);

private:
    Stage& stage_;
    QList<QAction*> actions_;
};

} // namespace shashki
