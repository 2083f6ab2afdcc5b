#include "books/move_rows.h"

#include "book/book_grower.h"
#include "lines/result_bar.h"
#include "search/line_shares.h"
#include "widgets/language.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

using Row = MoveTable::Row;

/// The named openings that can be reached from `position`.
QString namesAhead(const BookIndex& index, const Position& position) {
    constexpr int most = 4;
    QStringList names;
    for (const NamedOpening* opening : index.openingsAfter(position))
        if (names.size() < most)
            names << opening->name.text();
    return names.empty() ? QString() : "→ " + names.join(", ");
}

/// What a move's row has whoever gave the move. `moves` begins with it.
Row rowOf(const BookExplorer& explorer, const BookMove& move, std::span<const Move> moves,
          Notation notation) {
    const Position& position = explorer.position();
    const Position next = position.after(move.move);
    Row row = MoveTable::rowOf(position, move, explorer.books(), notation);
    if (explorer.lessonMove() == move.move) {
        row.name = Tr::tr("Main line");
        row.isNamed = true;
    } else if (!row.isNamed) {
        row.name = namesAhead(explorer.index(), next);
    }
    row.line.assign(moves.begin(), moves.end());
    row.replies =
        numberedMoves(next, moves.subspan(1), notation, moveNumberAt(explorer.line(), explorer.ply() + 1))
            .join(' ');
    return row;
}

} // namespace

EngineMoves::EngineMoves(const BookExplorer& explorer, std::shared_ptr<const Tables> tables)
    : explorer_(explorer), worker_({.hashMegabytes = 8, .tables = std::move(tables)}) {
    connect(&explorer, &BookExplorer::changed, this, &EngineMoves::follow);
}

std::span<const ScoredLine> EngineMoves::lines() const {
    return searched_ == explorer_.position() ? std::span(lines_) : std::span<const ScoredLine>();
}

void EngineMoves::follow() {
    const bool isOutside = explorer_.books().openings && explorer_.moves().empty();
    const auto wanted = isOutside ? std::optional(explorer_.position()) : std::nullopt;
    if (std::exchange(searched_, wanted) == wanted)
        return;
    lines_.clear();
    worker_.cancel();
    if (!isOutside)
        return;
    worker_.search(
        [line = explorer_.lineSoFar()](const EngineTask& task) {
            return task.engine.search(line, bookSearch(), task.stop).lines;
        },
        [this](std::vector<ScoredLine> lines) {
            lines_ = std::move(lines);
            emit found();
        });
}

std::vector<MoveTable::Row> moveRows(const BookExplorer& explorer, const EngineMoves& engine,
                                     const Tables* tables, Notation notation) {
    const Position& position = explorer.position();
    const std::span<const ScoredLine> guesses = engine.lines();
    std::vector<BookMove> moves = explorer.moves();
    const bool isInside = !moves.empty();
    for (const ScoredLine& line : isInside ? guesses.first(0) : guesses)
        moves.push_back({line.moves.front(), line.score});

    std::vector<Row> rows;
    for (const BookMove& move : moves) {
        ScoredLine line = isInside ? ScoredLine{move.score.value_or(Score())} : guesses[rows.size()];
        if (isInside)
            std::ranges::copy(explorer.books().mainLine(position, move.move).moves(),
                              std::back_inserter(line.moves));
        Row& row = rows.emplace_back(rowOf(explorer, move, line.moves, notation));
        row.isEngines = !isInside;
        if (!move.score)
            continue;
        row.chancesText = outcomesText(sharesOf(line, position, tables), position.toMove());
        row.isDoubtful =
            !isSoundLoss(moves.front().score.value_or(line.score) - line.score, position.variant());
    }
    if (onlyFirstHolds(moves))
        rows.front().isOnlyMove = true;
    return rows;
}

} // namespace shashki
