#pragma once

#include "board/move_animation.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace shashki {

enum class AnimationSpeed : std::uint8_t { Off, Fast, Normal, Slow };

/// Runs move animations one after another, in real time. It uses no timer while nothing moves.
class MovePlayer : public QObject {
    Q_OBJECT

public:
    MovePlayer();

    void setSpeed(AnimationSpeed speed);
    /// A reply waits for the move that it answers, but the board never falls further behind.
    void play(MoveAnimation animation);
    /// Skips to the end of all that is playing or waiting.
    void finish();

    bool isPlaying() const { return !queue_.empty(); }
    /// Only while isPlaying().
    BoardScene scene(const BoardGeometry& geometry) const;

signals:
    void frameChanged();
    void landed(const shashki::Hop& hop);

private:
    void begin();
    void advance();
    void endFirst();

    AnimationSpeed speed_ = AnimationSpeed::Normal;
    std::deque<MoveAnimation> queue_;
    QTimer frames_;
    QElapsedTimer stopwatch_;
    /// Of the first animation in the queue.
    int time_ = 0;
    int hopsSounded_ = 0;
};

} // namespace shashki
