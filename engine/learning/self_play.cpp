#include "learning/self_play.h"

#include "game/arbiter.h"
#include "rules/move_generator.h"
#include "search/table_probe.h"

namespace shashki {
namespace {

constexpr int fewestOpeningPlies = 2;
constexpr int mostOpeningPlies = 22;
constexpr double randomOpeningMove = 0.5;
/// A random opening move is tried again if it loses more than this, unless it is let through.
constexpr Score openingLoss(45);
constexpr double blunderLetThrough = 0.04;
constexpr double displacedMan = 0.3;
/// The chance of a slip on each ply while the game is level.
constexpr double slip = 0.04;
constexpr Score level(25);
constexpr Score decided(320);
/// Most games are cut short once they have nothing left to teach.
constexpr double playedToTheEnd = 0.05;
constexpr int maxGamePlies = 200;

/// How long a game has been in a state that teaches little.
class Staleness {
public:
    void note(const Position& position, Score score, bool exact) {
        const Score lead = std::max(score, -score);
        decided_ = lead >= decided ? decided_ + 1 : 0;
        dead_ = lead <= Score(10) && position.kings().several() ? dead_ + 1 : 0;
        exact_ += exact ? 1 : 0;
    }
    bool isStale() const { return decided_ >= 5 || dead_ >= 4 || exact_ >= 4; }

private:
    int decided_ = 0;
    int dead_ = 0;
    int exact_ = 0;
};

/// The start with a man of each side moved to somewhere in its own half or just beyond.
Position withDisplacedMen(Random& random) {
    Position position = Position::start();
    for (const Side side : bothSides) {
        const auto ownView = [&](int index) {
            return side == Side::White ? squareFromIndex(index) : rotated(squareFromIndex(index));
        };
        const Square from = ownView(random.below(maxPiecesPerSide));
        const Square to = ownView(maxPiecesPerSide + random.below(8));
        if (!position.pieceAt(to))
            position = position.with(from, std::nullopt).with(to, Piece{side, Kind::Man});
    }
    return position;
}

Move randomMove(const Position& position, Random& random) {
    const MoveList moves = legalMoves(position);
    return moves[random.below(moves.size())];
}

/// The result that a game which was cut short was heading for.
std::optional<Side> leaderOf(const Sample& last) {
    constexpr Score winning(150);
    if (last.score() >= winning)
        return last.toMove();
    return last.score() <= -winning ? std::optional(opponent(last.toMove())) : std::nullopt;
}

void finishRecord(std::vector<Sample>& samples) {
    samples.front().flags |= Sample::StartsGame;
    samples.back().flags |= Sample::EndsRun;
    if (const std::optional<Side> winner = leaderOf(samples.back()))
        for (Sample& sample : samples)
            sample.flags |= sample.toMove() == *winner ? Sample::Won : Sample::Lost;
}

} // namespace

SelfPlay::SelfPlay(EngineOptions engine, int depth) : engine_(std::move(engine)), depth_(depth) {}

std::vector<Sample> SelfPlay::playGame(std::uint64_t seed) {
    Random random(seed);
    engine_.newGame();
    std::vector<Sample> samples;
    while (samples.empty())
        samples = playOn(opening(random), random);
    finishRecord(samples);
    return samples;
}

Line SelfPlay::opening(Random& random) {
    Line game(random.chance(displacedMan) ? withDisplacedMen(random) : Position::start());
    const int plies = fewestOpeningPlies + random.below(mostOpeningPlies - fewestOpeningPlies + 1);
    while (game.plies() < plies && hasMove(game.position())) {
        const SearchInfo best = engine_.search(game, {.depth = 2, .playing = true});
        Move move = *best.best();
        if (random.chance(randomOpeningMove)) {
            const Move other = randomMove(game.position(), random);
            const Score score = engine_.search(game, {.depth = 2, .onlyMoves = {other}}).score();
            if (score >= best.score() - openingLoss || random.chance(blunderLetThrough))
                move = other;
        }
        game.push(move);
    }
    return game;
}

std::vector<Sample> SelfPlay::playOn(Line game, Random& random) {
    const bool toTheEnd = random.chance(playedToTheEnd);
    // Counts are left out: a sample does not record them, so they would only blur its label.
    const SearchLimits limits{.depth = depth_, .playing = true, .drawRules = DrawRules::RepetitionOnly};
    std::vector<Sample> samples;
    Staleness staleness;
    while (game.plies() < maxGamePlies && (toTheEnd || !staleness.isStale()) &&
           !arbitrate(game, DrawRules::Standard, nullptr).isOver()) {
        const Position position = game.position();
        if (const MoveList moves = legalMoves(position); moves.size() == 1) {
            game.push(moves.front());
            continue;
        }
        const SearchInfo found = engine_.search(game, limits);
        const std::optional<Score> exact = exactScore(position);
        const Score score = exact.value_or(found.score());
        if (!mustCapture(position)) {
            samples.push_back(Sample::of(position, score));
            samples.back().flags |= exact ? Sample::Exact : 0;
            staleness.note(position, score, exact.has_value());
        }
        const bool slips = std::max(score, -score) <= level && random.chance(slip);
        if (slips && !samples.empty())
            samples.back().flags |= Sample::EndsRun;
        game.push(slips ? randomMove(position, random) : *found.best());
    }
    return samples;
}

std::optional<Score> SelfPlay::exactScore(const Position& position) const {
    const auto& tables = engine_.options().tables;
    const std::optional<TableValue> value = tables ? tables->probe(position) : std::nullopt;
    return value ? std::optional(scoreOf(*value)) : std::nullopt;
}

} // namespace shashki
