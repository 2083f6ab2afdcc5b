#include "books/book_moves_view.h"

#include "collection/result_bar.h"
#include "common/language.h"
#include "common/theme.h"
#include "wording/wording.h"

#include <QPainter>

namespace shashki {
namespace {

constexpr int mostArrows = 3;
constexpr int mostNamesAhead = 4;

ResultCounts countsOf(const GameTally& tally) {
    return {tally.whiteWins, tally.draws, tally.blackWins};
}

} // namespace

BookMovesView::BookMovesView() {
    keepTranslated(this, [this] {
        setAccessibleName(tr("Book moves"));
        setEmptyText(tr("No book moves"));
    });
    const auto choose = [this](int row) { emit moveChosen(rows_[row].book.move); };
    connect(this, &PaintedList::rowEntered, this, choose);
    connect(this, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
}

BookMovesView::Row BookMovesView::rowOf(const BookExplorer& explorer, const BookMove& book,
                                        Notation notation) {
    const Position& position = explorer.position();
    const Position next = position.after(book.move);
    Row row{.book = book,
            .move = QString::fromStdString(moveText(position, book.move, notation)),
            .score = book.score ? compactScoreText(*book.score, position.toMove()) : QString(),
            .name =
                explorer.lessonMove() == book.move ? tr("Main line") : explorer.books().name(next).text()};
    row.isNamed = !row.name.isEmpty();
    if (row.isNamed)
        return row;
    QStringList ahead;
    for (const NamedOpening* opening : explorer.index().openingsAfter(next))
        if (ahead.size() <= mostNamesAhead)
            ahead << (ahead.size() < mostNamesAhead ? opening->name.text() : "…");
    if (!ahead.empty())
        row.name = "→ " + ahead.join(", ");
    return row;
}

QStringList BookMovesView::wordsOf(const Row& row) {
    QStringList lines{(row.move + ' ' + row.score).trimmed(), row.name};
    if (row.isDoubtful)
        lines << tr("Clearly worse than the best move");
    if (row.book.tally.games > 0)
        lines << tr("%Ln game(s)", nullptr, row.book.tally.games)
              << resultCountsText(countsOf(row.book.tally));
    lines.removeAll(QString());
    return lines;
}

void BookMovesView::showMoves(const BookExplorer& explorer, Notation notation) {
    const QSignalBlocker quiet(this);
    clear();
    rows_.clear();
    position_ = explorer.position();
    const std::vector<BookMove> moves = explorer.moves();
    const auto isSound = [&](const BookMove& book) { return explorer.books().isSound(position_, book.move); };
    const bool judged = std::ranges::any_of(moves, isSound);
    for (const BookMove& book : moves) {
        Row& row = rows_.emplace_back(rowOf(explorer, book, notation));
        row.isDoubtful = judged && book.score && !isSound(book);
        addRow(wordsOf(row), (book.tally.games > 0 && !row.name.isEmpty() ? 2 : 1) * fontMetrics().height());
    }
    const std::optional<Move> coming = explorer.comingMove();
    const auto chosen = coming ? std::ranges::find(moves, *coming, &BookMove::move) : moves.begin();
    scrollToTop();
    markRow(chosen == moves.end() ? -1 : static_cast<int>(chosen - moves.begin()));
}

std::optional<Move> BookMovesView::selectedMove() const {
    const int row = selectedRow();
    return row < 0 ? std::nullopt : std::optional(rows_[row].book.move);
}

std::vector<Arrow> BookMovesView::arrows() const {
    QColor faint = markColour::green;
    faint.setAlphaF(0.6F);
    std::vector<Arrow> arrows;
    const std::optional<Move> selected = selectedMove();
    for (int row = 0; row < std::min(count(), mostArrows); ++row)
        if (const Move move = rows_[row].book.move; !rows_[row].isDoubtful && move != selected)
            arrows.push_back(Arrow::along(routeOf(position_, move), faint, 0.6));
    if (selected)
        arrows.push_back(Arrow::along(routeOf(position_, *selected), rows_[selectedRow()].isDoubtful
                                                                         ? markColour::yellow
                                                                         : markColour::green));
    return arrows;
}

int BookMovesView::columnWidth(const QString Row::*text, const QFont& textFont,
                               const QString& atLeast) const {
    const QFontMetrics metrics(textFont);
    int widest = metrics.horizontalAdvance(atLeast);
    for (const Row& row : rows_)
        widest = std::max(widest, metrics.horizontalAdvance(row.*text));
    return std::min(widest + 1, viewport()->width() / 3) + gridStep;
}

void BookMovesView::paintRow(QPainter& painter, const QRect& area, int row) const {
    const Row& shown = rows_[row];
    const int line = fontMetrics().height();
    QRect free(area.topLeft(), QSize(area.width(), line));
    const auto takeColumn = [&free](int width) {
        const QRect column(free.topLeft(), QSize(width - gridStep, free.height()));
        free.setLeft(free.left() + width);
        return column;
    };

    QFont bold = font();
    bold.setBold(true);
    painter.setFont(shown.isDoubtful ? font() : bold);
    write(painter, takeColumn(columnWidth(&Row::move, bold, "d2-d4")), shown.move,
          textColour(shown.isDoubtful));
    painter.setFont(font());
    write(painter, takeColumn(columnWidth(&Row::score, font(), "+0.00")), shown.score,
          textColour(shown.isDoubtful), Qt::AlignRight);
    free.setLeft(free.left() + gridStep / 2);
    write(painter, free, shown.name, textColour(!shown.isNamed));
    if (shown.book.tally.games == 0)
        return;

    free.moveBottom(area.bottom());
    const int countWidth = fontMetrics().horizontalAdvance("000 000");
    write(painter, free, QLocale().toString(shown.book.tally.games), textColour(true), Qt::AlignRight);
    paintResultBar(painter, free.adjusted(0, 1, -countWidth - gridStep / 2, -1), countsOf(shown.book.tally));
}

} // namespace shashki
