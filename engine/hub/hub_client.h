#pragma once

#include "hub/hub_notation.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <stop_token>

namespace shashki {

/// How an engine let its client down.
struct EngineFault {
    enum class Kind : std::uint8_t {
        Crash,
        Hang,
        IllegalMove,
        OutOfTime,
        /// It does not play the variant, or has answered `error`. Another game would go no better.
        Refusal,
    };

    Kind kind;
    /// What the engine or the system said, if anything.
    QString detail;
};

/// A move, and what its engine told of the search for it.
struct EngineMove {
    Move move{};
    std::optional<Score> score;
    int depth = 0;
    std::uint64_t nodes = 0;
};

/// The other end of the Hub protocol: an engine in a child process. Calls block, and belong to the
/// QThread that made the client. After a fault the client is of no more use.
class HubClient {
public:
    ~HubClient();

    /// Starts `command` (a program and its arguments), and sets `parameters`, and `variant` unless they
    /// name one. An engine that lists no variants is taken to play it.
    Expected<void, EngineFault> start(const QStringList& command, Variant variant,
                                      const std::vector<HubArgument>& parameters, QDeadlineTimer deadline,
                                      const std::stop_token& stop = {});

    /// Returns when the engine is ready, so that clearing its memory is not charged to its first move.
    Expected<void, EngineFault> newGame(QDeadlineTimer deadline, const std::stop_token& stop = {});

    Expected<EngineMove, EngineFault> think(const Line& line, const SearchLimits& limits,
                                            QDeadlineTimer deadline, const std::stop_token& stop = {});

private:
    using Listener = std::function<void(const HubMessage&)>;

    void send(const HubMessage& message);
    /// Hands each line to `listener`, up to and including the first with `command`.
    Expected<void, EngineFault> await(std::string_view command, QDeadlineTimer deadline,
                                      const std::stop_token& stop, const Listener& listener = {});

    QProcess process_;
};

} // namespace shashki
