#include "analysis/moves_card.h"

#include "lines/engine_settings.h"
#include "widgets/controls.h"
#include "widgets/language.h"

#include <QEvent>

namespace shashki {
namespace {

/// The most played first, and then those that only the book has, in its order.
std::vector<MoveTable::Row> rowsOf(const Position& position, std::span<const PlayedMove> played,
                                   const BookSet& books, Notation notation) {
    std::vector<MoveTable::Row> rows;
    for (const BookMove& move : books.moves(position))
        rows.push_back(MoveTable::rowOf(position, {move.move, move.score}, books, notation));
    rows = MoveTable::withGames(std::move(rows), position, played, notation);
    std::ranges::stable_sort(rows, {}, [played](const MoveTable::Row& row) {
        return std::ranges::find(played, row.move, &PlayedMove::move) - played.begin();
    });
    const std::optional<Score> best = books.score(position);
    for (MoveTable::Row& row : rows)
        row.isDoubtful = best && row.value && !isSoundLoss(*best - *row.value, position.variant());
    return rows;
}

} // namespace

MovesCard::MovesCard(AppContext& context, GameDocument& document, const GameFinder& finder,
                     const BoardWidget& board, const EnginePanel& engine)
    : context_(context), document_(document), finder_(finder), moves_(new MoveTable),
      marks_(new MoveMarks(context, *moves_, board, engine)) {
    setStyleRole(this, "card");
    makeColumn(this, {moves_}, 0, evenMargins(gridStep));

    connect(moves_, &MoveTable::moveChosen, this, [this](Move move) {
        // The rows are of the last position until the bases have been searched for this one.
        if (position_ == document_.position())
            document_.tryMove(move);
    });
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &MovesCard::fitHeight);
    connect(&finder, &GameFinder::movesChanged, this, &MovesCard::refresh);
    connect(&context.shelf, &BookShelf::changed, this, &MovesCard::refresh);
    context.settings.watch(engineOnSetting, this, [this](bool /*on*/) { refresh(); });
    keepTranslated(this, [this] {
        moves_->setAccessibleName(tr("Moves of the book and the bases"));
        moves_->setEmptyText(tr("Neither the book nor a listed game goes on from here"));
        refresh();
    });
}

bool MovesCard::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        settling_.start(layout()->sizeHint().height() > wantedHeight_ ? 0 : 1500);
    return QFrame::event(event);
}

void MovesCard::fitHeight() {
    wantedHeight_ = std::min(layout()->sizeHint().height() + 2 * frameWidth(), window()->height() / 3);
    updateGeometry();
}

void MovesCard::refresh() {
    const BookSet& books = context_.shelf.books();
    position_ = finder_.movesPosition();
    marks_->show(position_, rowsOf(position_, finder_.moves(), books, context_.settings.get(notationSetting)),
                 context_.settings.get(engineOnSetting) && !books.searched(position_));
}

} // namespace shashki
