#include "lines/move_marks.h"

#include "place/app_context.h"
#include "preparation/repertoire.h"
#include "widgets/language.h"

#include <QEvent>

namespace shashki {

MoveMarks::MoveMarks(AppContext& context, MoveTable& table, const BoardWidget& board)
    : QObject(&table), context_(context), table_(table), side_(board.nearSide()),
      worker_({.hashMegabytes = 4, .tables = context.tables}) {
    delay_.setSingleShot(true);
    delay_.setInterval(Milliseconds(250));
    table.installEventFilter(this);
    connect(&delay_, &QTimer::timeout, this, &MoveMarks::search);
    connect(&context.repertoires, &Repertoires::changed, this, &MoveMarks::outdated);
    connect(&board, &BoardWidget::lookChanged, this, [this, &board] {
        if (std::exchange(side_, board.nearSide()) != board.nearSide())
            emit outdated();
    });
}

void MoveMarks::show(const Position& position, std::vector<MoveTable::Row> rows, bool addsSoundMoves) {
    addsSoundMoves_ = addsSoundMoves;
    if (std::exchange(position_, position) != position) {
        worker_.cancel();
        found_.clear();
        isSearched_ = false;
        delay_.start();
    }
    markRepertoire(rows);
    table_.setRows(std::move(rows));
    for (const PracticalMove& each : found_)
        showFound(each);
}

MoveTable::Row MoveMarks::rowFor(Move move, std::optional<Score> score) const {
    return MoveTable::rowOf(position_, {move, score}, context_.shelf.books(),
                            context_.settings.get(notationSetting));
}

void MoveMarks::markRepertoire(std::vector<MoveTable::Row>& rows) const {
    using enum MoveTable::Preparation;
    // A reply is likely if the book finds it sound, or one game in so many has it.
    constexpr int rarestLikely = 20;
    const std::shared_ptr<const Repertoire> repertoire = context_.repertoires.of(side_);
    for (const Move move : repertoire->moves(position_))
        if (std::ranges::count(rows, move, &MoveTable::Row::move) == 0)
            rows.push_back(rowFor(move, std::nullopt));
    int games = 0;
    for (const MoveTable::Row& row : rows)
        games += row.tally.games;

    for (MoveTable::Row& row : rows) {
        const Position next = position_.after(row.move);
        const bool isLikely = (row.tally.games > 0 && row.tally.games * rarestLikely >= games) ||
                              (!row.score.isEmpty() && !row.isDoubtful) ||
                              repertoire->has(position_, row.move);
        if (position_.toMove() == side_)
            row.preparation = repertoire->contains(next) ? Mine : None;
        else if (!repertoire->moves(next).empty())
            row.preparation = Answered;
        else if (isLikely && repertoire->contains(position_))
            row.preparation = Unanswered;
    }
}

bool MoveMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        delay_.start();
    return false;
}

void MoveMarks::search() {
    if (!table_.isVisible() || std::exchange(isSearched_, true))
        return;
    const auto take = [this](const PracticalMove& found) { showFound(found_.emplace_back(found)); };
    worker_.search(
        [line = Line(position_), take](const EngineTask& task) {
            weighSoundMoves(task.engine, line, task.stop,
                            [&](const PracticalMove& found) { task.post([take, found] { take(found); }); });
            return true;
        },
        [](bool /*isDone*/) {});
}

void MoveMarks::showFound(const PracticalMove& found) {
    const Move move = found.line.moves.front();
    const auto listed = std::ranges::find(table_.rows(), move, &MoveTable::Row::move);
    const bool isListed = listed != table_.rows().end();
    if (isListed ? listed->isDoubtful : !addsSoundMoves_)
        return;
    MoveTable::Row row = isListed ? *listed : rowFor(move, found.line.score);
    row.isEngines |= !isListed;
    row.difficulty = {found.replies.legal, found.replies.holding, found.onlyMoves};
    table_.putRow(row);
}

} // namespace shashki
