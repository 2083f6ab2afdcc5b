#pragma once

#include <compare>

namespace shashki {

/// The worth of a position to the side to move. Estimates count a man as about 100. Above them lie
/// wins that are known but of unknown length, and above those wins by their distance in plies.
class Score {
public:
    /// No win is counted further than this.
    static constexpr int maxPlies = 1000;

    constexpr Score() = default;
    explicit constexpr Score(int value) : value_(value) {}

    static constexpr Score draw() { return Score(0); }
    static constexpr Score winIn(int plies) { return Score(winValue - plies); }
    static constexpr Score lossIn(int plies) { return -winIn(plies); }
    /// Beyond every real score.
    static constexpr Score infinity() { return Score(winValue + 1); }
    static constexpr Score maxEstimate() { return Score(5000); }
    /// The middle of the band of wins that a table proves without giving their length.
    static constexpr Score tableWin() { return Score(20000); }

    constexpr int value() const { return value_; }

    /// A win or a loss in a known number of plies.
    constexpr bool isWin() const { return value_ >= winValue - maxPlies; }
    constexpr bool isLoss() const { return (-*this).isWin(); }
    /// Only for isWin() and isLoss().
    constexpr int plies() const { return winValue - (value_ < 0 ? -value_ : value_); }

    /// A proven win or loss, of known length or not.
    constexpr bool isDecisive() const { return *this > maxEstimate() || *this < -maxEstimate(); }

    constexpr Score operator-() const { return Score(-value_); }
    constexpr Score operator+(Score other) const { return Score(value_ + other.value_); }
    constexpr Score operator-(Score other) const { return Score(value_ - other.value_); }
    constexpr Score operator*(int factor) const { return Score(value_ * factor); }
    constexpr bool operator==(const Score&) const = default;
    constexpr std::strong_ordering operator<=>(Score other) const { return value_ <=> other.value_; }

    friend constexpr Score abs(Score score) { return score.value_ < 0 ? -score : score; }

private:
    static constexpr int winValue = 30000;

    int value_ = 0;
};

} // namespace shashki
