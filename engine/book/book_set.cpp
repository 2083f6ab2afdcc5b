#include "book/book_set.h"

#include "platform/weighted_choice.h"
#include "rules/move_generator.h"
#include "wording/line_text.h"

#include <cmath>

namespace shashki {
namespace {

/// A move further than this below the best is known to be bad.
constexpr Score badMargin(25);
/// Variety stops here, or a run of barely sound moves would add up to a bad position.
constexpr Score worstByChoice(-20);
/// A position holds down to this score, and a move that is so far below the best does not hold it.
constexpr Score holdingScore(-70);
constexpr Score slipMargin(40);
/// In a varied game, a move this far below the best is e times less likely.
constexpr double varietyScale = 8;

const BookEntry* entryIn(const SharedBook& book, const Position& position) {
    return book ? book->find(position) : nullptr;
}

/// How far `move` is below the entry's best, if the entry tells. A search lists the best moves, so
/// one that it left out is no better than its last.
std::optional<Score> shortfall(const BookEntry* entry, Move move) {
    if (!entry || entry->moves.empty())
        return std::nullopt;
    const BookMove* listed = entry->find(move);
    const std::optional<Score> best = entry->moves.front().score;
    const std::optional<Score> score = listed ? listed->score : entry->moves.back().score;
    return best && score ? std::optional(*best - *score) : std::nullopt;
}

bool onlyLost(const GameTally& tally, Side mover) {
    return tally.games > 0 && tally.wins(opponent(mover)) == tally.games;
}

std::vector<BookMove> playableShippedMoves(const BookSet& books, const Position& position) {
    std::vector<BookMove> moves = books.moves(position);
    const Score least = moves.empty() ? Score() : std::min(moves[0].score.value_or(Score()), worstByChoice);
    std::erase_if(moves, [&](const BookMove& move) {
        return !books.isSound(position, move.move) || move.score.value_or(least) < least;
    });
    return moves;
}

std::vector<BookMove> playableOwnMoves(const BookSet& books, const Position& position) {
    const BookEntry* own = entryIn(books.own, position);
    std::vector<BookMove> moves = own ? own->moves : std::vector<BookMove>();
    std::erase_if(moves, [&](const BookMove& move) {
        return shortfall(own, move.move).value_or(Score()) > badMargin ||
               shortfall(entryIn(books.openings, position), move.move).value_or(Score()) > badMargin ||
               (onlyLost(move.tally, position.toMove()) && !books.isSound(position, move.move));
    });
    return moves;
}

const BookMove& variedMove(const std::vector<BookMove>& moves, Random& random) {
    const Score best = moves.front().score.value_or(Score());
    return *weightedChoice(moves, random, [best](const BookMove& move) {
        return std::exp((move.score.value_or(best) - best).value() / varietyScale) *
               std::max(move.tally.games, 1);
    });
}

/// With no games to go by, the last move is the one that good play reaches least.
const BookMove& rarestMove(const std::vector<BookMove>& moves) {
    return *std::min_element(moves.rbegin(), moves.rend(), [](const BookMove& one, const BookMove& other) {
        return one.tally.games < other.tally.games;
    });
}

Move rotated(Move move) {
    return {rotated(move.from()), rotated(move.to()), move.captured().rotated(), move.crowns()};
}

std::optional<BookMove> lessonMove(const Lesson& lesson, const Position& position) {
    for (int ply = 0; ply < lesson.line.plies(); ++ply) {
        const Position& known = lesson.line.positionAt(ply);
        if (known != position && known != position.mirrored())
            continue;
        const Move move = lesson.line.moves()[ply];
        const Score score = lesson.goal == Goal::Win ? Score::tableWin() : Score::draw();
        return BookMove{known == position ? move : rotated(move),
                        known.toMove() == lesson.side ? score : -score};
    }
    return std::nullopt;
}

} // namespace

const BookEntry* BookSet::searched(const Position& position) const {
    const BookEntry* shipped = entryIn(openings, position);
    const BookEntry* users = entryIn(own, position);
    if (users && users->isSearched() && (!shipped || users->depth >= shipped->depth))
        return users;
    return shipped && shipped->isSearched() ? shipped : nullptr;
}

std::vector<BookMove> BookSet::moves(const Position& position) const {
    BookEntry merged{position};
    const BookEntry* judged = searched(position);
    if (const BookEntry* entry = judged ? judged : entryIn(openings, position))
        merged.moves = entry->moves;
    else if (const auto move = endingMove(position))
        merged.moves = {*move};

    if (const BookEntry* entry = entryIn(own, position)) {
        for (const BookMove& move : entry->moves) {
            if (!merged.find(move.move))
                merged.moves.push_back(move);
            merged.listed(move.move).tally = move.tally;
        }
    }
    merged.sortMoves();
    return merged.moves;
}

std::optional<Score> BookSet::score(const Position& position) const {
    const BookEntry* entry = searched(position);
    return entry ? entry->moves.front().score : std::nullopt;
}

Line BookSet::mainLine(const Position& position, Move first) const {
    constexpr int mostPlies = 60;
    Line line(position);
    for (line.push(first); line.plies() < mostPlies && line.occurrences() == 1;) {
        const std::vector<BookMove> known = moves(line.position());
        const MoveList legal = legalMoves(line.position());
        if (known.empty() && (legal.size() != 1 || !legal.front().isCapture()))
            break;
        line.push(known.empty() ? legal.front() : known.front().move);
    }
    return line;
}

bool BookSet::contains(const Position& position) const {
    return entryIn(openings, position) || entryIn(own, position) || endingMove(position);
}

Bilingual BookSet::name(const Position& position) const {
    for (const SharedBook* book : {&openings, &endings, &own}) {
        if (!*book)
            continue;
        if (const BookEntry* entry = (*book)->find(position); entry && !entry->name.isEmpty())
            return entry->name;
        for (const Lesson& lesson : (*book)->lessons)
            if (lesson.line.start() == position)
                return lesson.name;
    }
    return {};
}

Bilingual BookSet::openingAt(const Position& position) const {
    for (const SharedBook* book : {&openings, &own})
        if (const BookEntry* entry = entryIn(*book, position); entry && !entry->name.isEmpty())
            return entry->name;
    if (const BookEntry* entry = entryIn(openings, position.mirrored()); entry && !entry->name.isEmpty())
        return {entry->name.ru + " (с переменой цвета)", entry->name.en + " (colours reversed)"};
    return {};
}

Bilingual BookSet::openingOf(const Line& line) const {
    for (int ply = line.plies(); ply >= 0; --ply)
        if (Bilingual name = openingAt(line.positionAt(ply)); !name.isEmpty())
            return name;
    return systemName(line);
}

const OpeningIdea* BookSet::ideaOf(const Bilingual& opening) const {
    const OpeningIdea* found = nullptr;
    // With the colours reversed, each side wants what the idea says of the other.
    if (opening.en.endsWith("(colours reversed)"))
        return found;
    for (const SharedBook* book : {&openings, &own})
        for (const OpeningIdea& idea : *book ? std::span((*book)->ideas) : std::span<const OpeningIdea>())
            if (opening.en == idea.opening || (!found && (opening.en.startsWith(idea.opening + ", ") ||
                                                          opening.en.startsWith(idea.opening + " ("))))
                found = &idea;
    return found;
}

bool BookSet::isSound(const Position& position, Move move) const {
    const BookEntry* entry = entryIn(openings, position);
    return entry && entry->find(move) &&
           isSoundLoss(shortfall(entry, move).value_or(Score::infinity()), position.variant());
}

std::optional<BookMove> BookSet::choose(const Position& position, BookStyle style, bool ownFirst,
                                        Random& random) const {
    std::vector<BookMove> playable = ownFirst ? playableOwnMoves(*this, position) : std::vector<BookMove>();
    if (playable.empty())
        playable = playableShippedMoves(*this, position);
    if (playable.empty())
        return std::nullopt;
    switch (style) {
    case BookStyle::MainLine: return playable.front();
    case BookStyle::Varied: return variedMove(playable, random);
    case BookStyle::Rarest: return rarestMove(playable);
    case BookStyle::Off: break;
    }
    return std::nullopt;
}

std::optional<BookMove> BookSet::endingMove(const Position& position) const {
    for (const SharedBook* book : {&endings, &own})
        if (*book)
            for (const Lesson& lesson : (*book)->lessons)
                if (const auto move = lessonMove(lesson, position))
                    return move;
    return std::nullopt;
}

bool onlyFirstHolds(std::span<const BookMove> moves) {
    if (moves.size() < 2 || !moves[0].score || !moves[1].score)
        return false;
    const Score best = moves[0].score.value_or(Score());
    const Score second = moves[1].score.value_or(Score());
    return best >= holdingScore && best - second >= slipMargin && second <= -slipMargin;
}

} // namespace shashki
