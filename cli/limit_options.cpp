#include "cli/limit_options.h"

#include <cmath>

namespace shashki {
namespace {

/// "60" or "60+0.5", in seconds.
std::optional<Clock::Setting> parseMatchClock(const QString& text) {
    const QStringList parts = text.split('+');
    const auto base = numberWithin<double>(parts[0], {0.001, 1e6});
    const auto increment = numberWithin<double>(parts.value(1, "0"), {0, 1e6});
    if (!base || !increment || parts.size() > 2)
        return std::nullopt;
    return Clock::Setting{Milliseconds(std::llround(*base * 1000)),
                          Milliseconds(std::llround(*increment * 1000))};
}

} // namespace

void LimitOptions::declare(Options& options, const QString& prefix) {
    options.number(prefix + "movetime", "MS", moveTimeMs_, {0.01, 1e9}, "Time for a move; 0.5 is allowed");
    options.number(prefix + "depth", "D", depth_, {1, maxSearchDepth}, "Depth for a move");
    options.number(prefix + "nodes", "N", nodes_, {1, INT64_MAX}, "Nodes for a move");
    options.add({prefix + "clock", "S[+S]", "Seconds for a game, and added for each move",
                 storeParsed(clock_, parseMatchClock, "seconds, as in 60 or 10+0.1")});
}

void LimitOptions::applyTo(Entrant& entrant) const {
    entrant.limits = {.depth = depth_, .nodes = nodes_};
    if (moveTimeMs_)
        entrant.limits.moveTime = Microseconds(std::llround(*moveTimeMs_ * 1000));
    entrant.clock = clock_;
}

} // namespace shashki
