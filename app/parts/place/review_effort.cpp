#include "place/review_effort.h"

#include "book/book_set.h"
#include "place/clock_words.h"
#include "platform/cpu.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct EffortWords {
    Q_DECLARE_TR_FUNCTIONS(EffortWords)
};

} // namespace

ReviewOptions reviewOptionsFor(ReviewEffort effort) {
    const Milliseconds usual = ReviewOptions().moveTime;
    return {.moveTime = std::array{usual / 4, usual, usual * 10}[static_cast<std::size_t>(effort)],
            .isBookMove = [](const Position& position,
                             Move move) { return shippedBooks().isSound(position, move); },
            .threads = cpuThreads()};
}

QString effortName(ReviewEffort effort) {
    return std::array{EffortWords::tr("Quick"), EffortWords::tr("Normal"),
                      EffortWords::tr("Deep")}[static_cast<std::size_t>(effort)];
}

QString reviewTimeText(ReviewEffort effort, qint64 plies) {
    // The last looks at a game are too few to fill more cores than these.
    const int cores = std::min(cpuThreads(), 4);
    const auto time =
        std::chrono::ceil<std::chrono::seconds>(reviewOptionsFor(effort).moveTime * plies / (2 * cores));
    const auto hours = std::chrono::round<std::chrono::hours>(time).count();
    return EffortWords::tr("about %1").arg(hours > 1 ? EffortWords::tr("%1 h").arg(hours) : spentText(time));
}

} // namespace shashki
