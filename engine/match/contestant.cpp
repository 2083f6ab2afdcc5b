#include "match/contestant.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

class OwnContestant : public Contestant {
public:
    OwnContestant(const EngineOptions& options, ComputerPlayer player)
        : engine_(options), player_(std::move(player)) {}

    Expected<void, EngineFault> newGame(std::uint64_t seed, const Wait& /*wait*/) override {
        engine_.newGame();
        random_ = Random(seed);
        return {};
    }

    Expected<EngineMove, EngineFault> play(const Line& line, const SearchLimits& limits,
                                           const Wait& wait) override {
        const SearchInfo info = chooseMove(engine_, line, player_, limits, random_, wait.stop);
        return EngineMove{info.lines.front().moves.front(), info.score(), info.depth, info.nodes};
    }

private:
    Engine engine_;
    ComputerPlayer player_;
    Random random_{0};
};

class HubContestant : public Contestant {
public:
    HubContestant(QStringList command, std::vector<HubArgument> parameters, Variant variant)
        : command_(std::move(command)), parameters_(std::move(parameters)), variant_(variant) {}

    Expected<void, EngineFault> newGame(std::uint64_t /*seed*/, const Wait& wait) override {
        // An engine that has failed since its last move is started again, and loses nothing by it.
        if (client_)
            if (auto ready = client_->newGame(QDeadlineTimer(wait.atMost), wait.stop);
                ready || ready.error().kind == EngineFault::Kind::Refusal)
                return ready;
        client_.emplace();
        auto started =
            client_->start(command_, variant_, parameters_, QDeadlineTimer(wait.atMost), wait.stop);
        if (!started)
            client_.reset();
        return started;
    }

    Expected<EngineMove, EngineFault> play(const Line& line, const SearchLimits& limits,
                                           const Wait& wait) override {
        auto answer = client_->think(line, limits, QDeadlineTimer(wait.atMost), wait.stop);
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

class RandomContestant : public Contestant {
public:
    Expected<void, EngineFault> newGame(std::uint64_t seed, const Wait& /*wait*/) override {
        random_ = Random(seed);
        return {};
    }

    Expected<EngineMove, EngineFault> play(const Line& line, const SearchLimits& /*limits*/,
                                           const Wait& /*wait*/) override {
        const MoveList moves = legalMoves(line.position());
        return EngineMove{moves[random_.below(moves.size())]};
    }

private:
    Random random_{0};
};

} // namespace

std::unique_ptr<Contestant> ownContestant(const EngineOptions& options, const ComputerPlayer& player) {
    return std::make_unique<OwnContestant>(options, player);
}

std::unique_ptr<Contestant> hubContestant(const QStringList& command,
                                          const std::vector<HubArgument>& parameters, Variant variant) {
    return std::make_unique<HubContestant>(command, parameters, variant);
}

std::unique_ptr<Contestant> randomContestant() {
    return std::make_unique<RandomContestant>();
}

} // namespace shashki
