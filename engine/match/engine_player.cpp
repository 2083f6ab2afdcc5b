#include "match/engine_player.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds patienceToStart = 60s;
constexpr Milliseconds patiencePastLimit = 5s;
constexpr Milliseconds patienceWithoutLimit = 300s;

class OwnPlayer : public EnginePlayer {
public:
    OwnPlayer(const EngineOptions& options, ComputerPlayer player)
        : engine_(options), player_(std::move(player)) {}

    Expected<void, EngineFault> prepare(QDeadlineTimer /*deadline*/) override {
        engine_.newGame();
        return {};
    }

    Expected<EngineMove, EngineFault> think(const Line& line, const SearchLimits& limits,
                                            QDeadlineTimer /*deadline*/) override {
        const SearchInfo info = chooseMove(engine_, line, player_, limits, random(), stop());
        return EngineMove{info.lines.front().moves.front(), info.score(), info.depth, info.nodes};
    }

private:
    Engine engine_;
    ComputerPlayer player_;
};

class HubPlayer : public EnginePlayer {
public:
    HubPlayer(QStringList command, std::vector<HubArgument> parameters, Variant variant)
        : command_(std::move(command)), parameters_(std::move(parameters)), variant_(variant) {}

    Expected<void, EngineFault> prepare(QDeadlineTimer deadline) override {
        const qint64 allowed = deadline.remainingTime();
        // An engine that has failed since its last move is started again, and loses nothing by it.
        if (client_)
            if (auto ready = client_->newGame(deadline, stop());
                ready || ready.error().kind == EngineFault::Kind::Refusal)
                return ready;
        client_.emplace();
        auto started = client_->start(command_, variant_, parameters_, QDeadlineTimer(allowed), stop());
        if (!started)
            client_.reset();
        return started;
    }

    Expected<EngineMove, EngineFault> think(const Line& line, const SearchLimits& limits,
                                            QDeadlineTimer deadline) override {
        auto answer = client_->think(line, limits, deadline, stop());
        if (!answer)
            client_.reset();
        return answer;
    }

private:
    QStringList command_;
    std::vector<HubArgument> parameters_;
    Variant variant_;
    std::optional<HubClient> client_;
};

class RandomPlayer : public EnginePlayer {
public:
    Expected<EngineMove, EngineFault> think(const Line& line, const SearchLimits& /*limits*/,
                                            QDeadlineTimer /*deadline*/) override {
        const MoveList moves = legalMoves(line.position());
        return EngineMove{moves[random().below(moves.size())]};
    }
};

} // namespace

Expected<void, EngineFault> EnginePlayer::newGame(Terms terms) {
    terms_ = std::move(terms);
    random_ = Random(terms_.seed);
    answer_ = EngineAnswer();
    return prepare(QDeadlineTimer(terms_.patience.value_or(patienceToStart)));
}

void EnginePlayer::go(GameSession& session) {
    const SearchLimits limits = session.limitsForTurn(terms_.limits);
    const Clock::Instant asked = Clock::now();
    const auto found = think(session.line(), limits, QDeadlineTimer(longestWait(limits)));
    const auto time = std::chrono::floor<Microseconds>(Clock::now() - asked);
    const Position& position = session.line().position();
    if (stop().stop_requested())
        return;
    if (!found) {
        answer_ = found.error();
        return session.lose(position.toMove(), GameEnding::Cause::Forfeit);
    }
    answer_ = EngineAnswer{*found, time, countMoves(position) == 1};
    session.play(found->move);
}

Milliseconds EnginePlayer::longestWait(const SearchLimits& limits) const {
    if (!limits.moveTime && !limits.clock)
        return terms_.patience.value_or(patienceWithoutLimit);
    const Milliseconds allowed =
        limits.clock ? limits.clock->remaining : std::chrono::ceil<Milliseconds>(*limits.moveTime);
    return allowed + terms_.patience.value_or(patiencePastLimit);
}

std::unique_ptr<EnginePlayer> ownPlayer(const EngineOptions& options, const ComputerPlayer& player) {
    return std::make_unique<OwnPlayer>(options, player);
}

std::unique_ptr<EnginePlayer> hubPlayer(const QStringList& command,
                                        const std::vector<HubArgument>& parameters, Variant variant) {
    return std::make_unique<HubPlayer>(command, parameters, variant);
}

std::unique_ptr<EnginePlayer> randomPlayer() {
    return std::make_unique<RandomPlayer>();
}

} // namespace shashki
