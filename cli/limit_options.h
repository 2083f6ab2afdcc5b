#pragma once

#include "cli/options.h"
#include "match/referee.h"

namespace shashki {

/// How long a player of a match may think.
class LimitOptions {
public:
    /// `prefix` goes before each name: "--" for the command's options.
    void declare(Options& options, const QString& prefix);

    bool empty() const { return !moveTimeMs_ && !depth_ && !nodes_ && !clock_; }
    void applyTo(Entrant& entrant) const;

private:
    std::optional<double> moveTimeMs_;
    std::optional<int> depth_;
    std::optional<std::uint64_t> nodes_;
    std::optional<Clock::Setting> clock_;
};

} // namespace shashki
