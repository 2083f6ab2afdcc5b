#include "levels/computer_player.h"

#include "game/exchange.h"
#include "platform/weighted_choice.h"
#include "rules/move_generator.h"
#include "tables/tables.h"

#include <QCoreApplication>

#include <cmath>

namespace shashki {
namespace {

/// A level below the strongest is defined by work, so it plays alike on every machine.
struct LevelStyle {
    /// In plies with a choice, so about the number of pieces that a shot may give and still be seen.
    int depth;
    std::uint64_t nodes;
    /// A move that scores this much below the best is e times less likely to be chosen.
    Score vagueness;
    /// How far into a game it remembers the book.
    int bookPlies;
    /// What it wrongly thinks that each piece given at once is worth, as beginners at giveaway do.
    Score eagerness;
};

using Ladder = std::array<LevelStyle, numberOf(Level::Strongest) - 1>;

// docs/levels.md has the matches that these were fitted to.
constexpr Ladder ladderForMaterial{{
    {1, 2'000, Score(147), 0},
    {1, 2'000, Score(90), 2},
    {1, 2'000, Score(100), 2},
    {2, 4'000, Score(56), 4},
    {3, 8'000, Score(37), 6},
    {4, 16'000, Score(28), 8},
    {5, 30'000, Score(19), 10},
    {7, 60'000, Score(12), 14},
    {9, 120'000, Score(7), 20},
}};

constexpr Ladder ladderForGiveaway{{
    {1, 2'000, Score(290), 0, Score(300)},
    {1, 2'000, Score(102), 0, Score(120)},
    {1, 2'000, Score(45), 2, Score(35)},
    {2, 4'000, Score(39), 2},
    {3, 8'000, Score(33), 4},
    {4, 16'000, Score(25), 4},
    {5, 30'000, Score(19), 6},
    {6, 60'000, Score(11), 8},
    {10, 160'000, Score(6), 10},
}};

constexpr ByVariant<Ladder> ladders{std::array{ladderForMaterial, ladderForMaterial, ladderForGiveaway}};

const LevelStyle& styleOf(Level level, Variant variant) {
    return ladders[variant][numberOf(level) - 1];
}

/// How every level plays a game that is as good as won, so that it comes to an end.
constexpr LevelStyle finishingStyle{20, 120'000, Score(0), 0};

/// Up to here a level may leave a piece to be taken for nothing.
constexpr int lastCarelessLevel = 2;
/// A move that gives a piece is a sacrifice, not an oversight, if it beats the others by this much.
constexpr Score sacrificeGain(60);

bool isTriviallyWon(const Position& position) {
    constexpr int fewPieces = 3;
    constexpr int largeLead = 3;
    return !position.rules().noMoveWins && position.enemy().count() <= fewPieces &&
           materialLead(position) >= largeLead;
}

void dropOversights(std::vector<ScoredLine>& lines, const Position& position) {
    const auto leadAfter = [&](const ScoredLine& line) {
        return -leadAfterCaptures(position.after(line.moves.front()));
    };
    // A move is safe if it keeps what there is, or as much as any move can.
    int safeLead = INT32_MIN;
    for (const ScoredLine& line : lines)
        safeLead = std::max(safeLead, std::min(leadAfter(line), materialLead(position)));
    const auto isSafe = [&](const ScoredLine& line) { return leadAfter(line) >= safeLead; };
    const Score bestSafe = std::ranges::find_if(lines, isSafe)->score;
    std::erase_if(lines, [&](const ScoredLine& line) {
        return !isSafe(line) && line.score < bestSafe + sacrificeGain;
    });
}

/// It falls with the score, from 1 for one of `best`.
double weightOf(const ScoredLine& line, Score best, const Position& position, const LevelStyle& style) {
    const MoveList replies = legalMoves(position.after(line.moves.front()));
    const int given = replies.empty() ? 0 : replies.front().captured().count();
    return std::exp(static_cast<double>((line.score + style.eagerness * given - best).value()) /
                    style.vagueness.value());
}

/// The moves that a level below the strongest has in mind, the best first.
SearchInfo candidatesOf(Engine& engine, const Line& line, Level level, const LevelStyle& style,
                        SearchLimits limits, const std::stop_token& stop = {},
                        const ProgressCallback& onProgress = {}) {
    limits.depth = std::min(style.depth, limits.depth.value_or(style.depth));
    limits.nodes = std::min(style.nodes, limits.nodes.value_or(style.nodes));
    limits.lines = style.vagueness == Score(0) ? 1 : MoveList::capacity;
    limits.useTables = false;
    SearchInfo result = engine.search(line, limits, stop, onProgress);
    if (!result.lines.empty() && numberOf(level) > lastCarelessLevel && !line.start().rules().noMoveWins)
        dropOversights(result.lines, line.position());
    return result;
}

/// Moves the line to play to the front: each is chosen with a weight that falls with its score.
void chooseAmong(std::vector<ScoredLine>& lines, const Position& position, const LevelStyle& style,
                 Random& random) {
    const Score best = lines.front().score;
    if (best.isDecisive() || style.vagueness == Score(0))
        return;
    const auto chosen = weightedChoice(
        lines, random, [&](const ScoredLine& line) { return weightOf(line, best, position, style); });
    std::rotate(lines.begin(), chosen, chosen + 1);
}

std::optional<BookMove> bookMove(const Engine& engine, const Line& line, const ComputerPlayer& player,
                                 Random& random) {
    // A book knows nothing of the game's past, and would go round until it is drawn.
    if (line.occurrences() > 1)
        return std::nullopt;
    const Position& position = line.position();
    if (player.level != Level::Strongest) {
        const bool remembers = line.plies() < styleOf(player.level, line.variant()).bookPlies;
        const BookSet known{remembers ? player.books.openings : nullptr, nullptr, player.books.own};
        return known.choose(position, player.bookStyle, player.ownBookFirst, random);
    }
    const auto& tables = engine.options().tables;
    if (tables && tables->covers(position))
        return std::nullopt;
    const BookSet lessons{nullptr, player.books.endings, player.ownBookFirst ? player.books.own : nullptr};
    if (const auto move = lessons.endingMove(position))
        return move;
    return player.books.choose(position, player.bookStyle, player.ownBookFirst, random);
}

} // namespace

QString levelName(Level level) {
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Level", "Easiest"),      QT_TRANSLATE_NOOP("Level", "Beginner"),
        QT_TRANSLATE_NOOP("Level", "Pupil"),        QT_TRANSLATE_NOOP("Level", "Amateur"),
        QT_TRANSLATE_NOOP("Level", "Park regular"), QT_TRANSLATE_NOOP("Level", "Club player"),
        QT_TRANSLATE_NOOP("Level", "Tactician"),    QT_TRANSLATE_NOOP("Level", "Expert"),
        QT_TRANSLATE_NOOP("Level", "Champion"),     QT_TRANSLATE_NOOP("Level", "Full strength"),
    };
    return QCoreApplication::translate("Level", names[numberOf(level) - 1]);
}

QString levelManner(Level level, Variant variant) {
    static constexpr std::array manners{
        QT_TRANSLATE_NOOP("Level", "Often leaves pieces to be taken. For your first games."),
        QT_TRANSLATE_NOOP("Level", "Still leaves a piece to be taken now and then."),
        QT_TRANSLATE_NOOP("Level", "Leaves nothing to be taken, but walks into simple shots."),
        QT_TRANSLATE_NOOP("Level", "Sees a two-for-one coming, and misses longer shots."),
        QT_TRANSLATE_NOOP("Level", "Sees short combinations, and plays loosely between them."),
        QT_TRANSLATE_NOOP("Level", "Sees most combinations, but can be outplayed slowly."),
        QT_TRANSLATE_NOOP("Level", "Sees long combinations, and seldom plays a weak move."),
        QT_TRANSLATE_NOOP("Level", "Knows seven moves of the book, and errs only a little."),
        QT_TRANSLATE_NOOP("Level", "Knows ten moves of the book, and nearly always finds the best."),
        QT_TRANSLATE_NOOP("Level", "The whole engine, with its book and endgame tables."),
    };
    static constexpr std::array atGiveaway{
        QT_TRANSLATE_NOOP("Level", "Gives a piece at most chances, and runs short. For your first games."),
        QT_TRANSLATE_NOOP("Level", "Still thinks that fewer pieces are always better."),
        QT_TRANSLATE_NOOP("Level", "Gives pieces a little too gladly, and looks one move ahead."),
        QT_TRANSLATE_NOOP("Level", "Keeps its pieces until they are needed, but misses long feeds."),
        QT_TRANSLATE_NOOP("Level", "Sees a short feed coming, and plays loosely otherwise."),
        QT_TRANSLATE_NOOP("Level", "Sees most feeds, but can be outplayed slowly."),
        QT_TRANSLATE_NOOP("Level", "Sees long feeds, and seldom plays a weak move."),
        QT_TRANSLATE_NOOP("Level", "Knows four moves of the book, and errs only a little."),
        QT_TRANSLATE_NOOP("Level", "Knows five moves of the book, and nearly always finds the best."),
        manners.back(),
    };
    return QCoreApplication::translate(
        "Level", (variantRules[variant].noMoveWins ? atGiveaway : manners)[numberOf(level) - 1]);
}

SearchInfo chooseMove(Engine& engine, const Line& line, const ComputerPlayer& player, SearchLimits limits,
                      Random& random, const std::stop_token& stop, const ProgressCallback& onProgress) {
    if (player.bookStyle != BookStyle::Off && !limits.ponder)
        if (const auto known = bookMove(engine, line, player, random))
            return {.lines = {{known->score.value_or(Score()), {known->move}}}};

    limits.playing = true;
    if (player.level == Level::Strongest) {
        if (!limits.moveTime && !limits.clock && !limits.depth && !limits.nodes)
            limits.moveTime = defaultMoveTime;
        return engine.search(line, limits, stop, onProgress);
    }

    const LevelStyle& style =
        isTriviallyWon(line.position()) ? finishingStyle : styleOf(player.level, line.variant());
    SearchInfo result = candidatesOf(engine, line, player.level, style, limits, stop, onProgress);
    if (!result.lines.empty())
        chooseAmong(result.lines, line.position(), style, random);
    return result;
}

std::vector<LikelyMove> likelyMoves(Engine& engine, const Line& line, Level level) {
    const LevelStyle& style = styleOf(level, line.variant());
    engine.newGame();
    const SearchInfo candidates = candidatesOf(engine, line, level, style, {.playing = true});
    std::vector<LikelyMove> moves;
    double total = 0;
    for (const ScoredLine& each : candidates.lines) {
        moves.push_back({each.moves.front(), weightOf(each, candidates.score(), line.position(), style)});
        total += moves.back().share;
    }
    for (LikelyMove& move : moves)
        move.share /= total;
    return moves;
}

bool acceptsDraw(const Line& line, Score ownScore) {
    constexpr Score worse(-30);
    constexpr Score noBetter(10);
    constexpr int endingPieces = 12;
    constexpr int longGamePlies = 40;
    const bool playedOut = line.position().pieceCount() <= endingPieces || line.plies() >= longGamePlies;
    return ownScore <= (playedOut ? noBetter : worse);
}

} // namespace shashki
