#include "analysis/moves_card.h"

#include "widgets/controls.h"
#include "widgets/language.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

/// The most played first, and then those that only the book has, in its order.
std::vector<MovesView::Row> rowsOf(const Position& position, std::span<const PlayedMove> played,
                                   const BookSet& books, Notation notation) {
    std::vector<MovesView::Row> rows;
    for (const auto& [move, tally] : played)
        rows.push_back({.move = move, .text = moveLabel(position, move, notation), .tally = tally});
    for (const BookMove& book : books.moves(position)) {
        auto row = std::ranges::find(rows, book.move, &MovesView::Row::move);
        if (row == rows.end())
            row = rows.insert(row, {.move = book.move,
                                    .text = moveLabel(position, book.move, notation),
                                    .name = books.name(position.after(book.move)).text()});
        row->score = book.score ? briefScoreText(*book.score, position.toMove()) : QString();
    }
    return rows;
}

} // namespace

MovesCard::MovesCard(AppContext& context, GameDocument& document, const GameFinder& finder)
    : context_(context), document_(document), finder_(finder), opening_(makeLabel("strong")),
      moves_(new MovesView) {
    setStyleRole(this, "card");
    opening_->setWordWrap(false);
    opening_->setIndent(gridStep);
    opening_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeColumn(this, {opening_, moves_->makeHeadings(), {moves_, 1}}, gridStep / 4, evenMargins(gridStep));

    connect(moves_, &MovesView::moveChosen, this, [this](Move move) {
        // The rows are of the last position until the bases have been searched for this one.
        if (position_ == document_.position())
            document_.tryMove(move);
    });
    connect(&finder, &GameFinder::movesChanged, this, &MovesCard::refresh);
    connect(&context.shelf, &BookShelf::changed, this, &MovesCard::refresh);
    keepTranslated(this, [this] {
        moves_->setAccessibleName(tr("Moves of the book and the bases"));
        moves_->setEmptyText(tr("Neither the book nor a listed game goes on from here"));
        refresh();
    });
}

void MovesCard::refresh() {
    const BookSet& books = context_.shelf.books();
    position_ = finder_.movesPosition();
    const QString name = books.openingOf(document_.tree().lineTo(document_.current())).text();
    opening_->setText(name.isEmpty() ? tr("Book and bases") : name.left(200));
    moves_->setRows(rowsOf(position_, finder_.moves(), books, context_.settings.get(notationSetting)));
}

} // namespace shashki
