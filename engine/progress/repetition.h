#pragma once

// Spaced repetition: what was failed comes back, and each success puts it off for longer.

#include <QDate>

#include <array>
#include <optional>

namespace shashki {

enum class TryResult : std::uint8_t {
    /// A wrong move was made.
    Failed,
    /// The right one was asked for.
    Looked,
    /// Solved after a hint.
    Helped,
    Solved,
};

constexpr bool isFailure(TryResult result) {
    return result == TryResult::Failed || result == TryResult::Looked;
}

/// As files write it: "looked".
QString resultWord(TryResult result);
std::optional<TryResult> tryResultFromWord(const QString& word);

/// The days to wait after each success in a row. One more success, and the exercise is learnt.
inline constexpr std::array repetitionGaps{1, 3, 7, 21};

struct Repetition {
    static constexpr int successesToLearn = static_cast<int>(repetitionGaps.size()) + 1;

    QDate due;
    /// Since the last failure.
    int successes = 0;

    bool isLearnt() const { return successes >= successesToLearn; }
    bool isDue(QDate today) const { return !isLearnt() && due <= today; }
    /// A success before its day changes nothing: it does not show that the memory lasts.
    Repetition after(TryResult result, QDate today) const;

    bool operator==(const Repetition&) const = default;
};

} // namespace shashki
