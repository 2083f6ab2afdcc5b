#include "collection/moves_view.h"

#include "common/theme.h"
#include "place/result_bar.h"

#include <QPainter>

namespace shashki {
MovesView::MovesView() {
    const auto choose = [this](int row) { emit moveChosen(rows_[row].move); };
    connect(this, &PaintedList::rowEntered, this, choose);
    connect(this, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
}

QStringList MovesView::wordsOf(const Row& row) {
    QStringList lines{(row.text + ' ' + row.score).trimmed(), row.name};
    if (row.isDoubtful)
        lines << tr("Clearly worse than the best move");
    if (row.tally.games > 0)
        lines << tr("%Ln game(s)", nullptr, row.tally.games) << resultCountsText(row.tally);
    lines.removeAll(QString());
    return lines;
}

void MovesView::setRows(std::vector<Row> rows) {
    const QSignalBlocker quiet(this);
    clear();
    rows_ = std::move(rows);
    for (const Row& row : rows_)
        addRow(wordsOf(row), (row.tally.games > 0 && !row.name.isEmpty() ? 2 : 1) * fontMetrics().height());
    scrollToTop();
}

std::optional<Move> MovesView::selectedMove() const {
    const int row = selectedRow();
    return row < 0 ? std::nullopt : std::optional(rows_[row].move);
}

int MovesView::columnWidth(const QString Row::*text, const QFont& textFont, const QString& atLeast) const {
    const QFontMetrics metrics(textFont);
    int widest = metrics.horizontalAdvance(atLeast);
    for (const Row& row : rows_)
        widest = std::max(widest, metrics.horizontalAdvance(row.*text));
    return std::min(widest + 1, viewport()->width() / 3) + gridStep;
}

void MovesView::paintRow(QPainter& painter, const QRect& area, int row) const {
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
    write(painter, takeColumn(columnWidth(&Row::text, bold, "d2-d4")), shown.text,
          textColour(shown.isDoubtful));
    painter.setFont(font());
    write(painter, takeColumn(columnWidth(&Row::score, font(), "+0.00")), shown.score,
          textColour(shown.isDoubtful), Qt::AlignRight);
    free.setLeft(free.left() + gridStep / 2);
    write(painter, free, shown.name, textColour(!shown.isNamed));
    if (shown.tally.games == 0)
        return;

    free.moveBottom(area.bottom());
    const int countWidth = fontMetrics().horizontalAdvance("000 000");
    write(painter, free, QLocale().toString(shown.tally.games), textColour(true), Qt::AlignRight);
    paintResultBar(painter, free.adjusted(0, 1, -countWidth - gridStep / 2, -1), shown.tally);
}

} // namespace shashki
