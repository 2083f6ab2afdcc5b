#include "collection/moves_view.h"

#include "common/theme.h"
#include "place/result_bar.h"

#include <QPainter>

namespace shashki {
namespace {

class MoveHeadings : public QWidget {
public:
    explicit MoveHeadings(const MovesView& view) : view_(view) { setFixedHeight(fontMetrics().height()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        view_.paintHeadings(painter, {gridStep, 0, view_.viewport()->width() - 2 * gridStep, height()});
    }

private:
    const MovesView& view_;
};

} // namespace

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
    if (headings_)
        headings_->update();
}

QWidget* MovesView::makeHeadings() {
    return headings_ = new MoveHeadings(*this);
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

MovesView::Columns MovesView::columnsIn(const QRect& area) const {
    QRect free(area.topLeft(), QSize(area.width(), fontMetrics().height()));
    const auto take = [&free](int width) {
        const QRect column(free.topLeft(), QSize(width - gridStep, free.height()));
        free.setLeft(free.left() + width);
        return column;
    };
    QFont bold = font();
    bold.setBold(true);
    const QRect move = take(columnWidth(&Row::text, bold, "d2-d4"));
    const QRect score = take(columnWidth(&Row::score, font(), "+0.00 "));
    return {move, score, free.adjusted(gridStep / 2, 0, 0, 0)};
}

void MovesView::paintHeadings(QPainter& painter, const QRect& area) const {
    const Columns columns = columnsIn(area);
    const QColor ink = textColour(true);
    write(painter, columns.move, tr("Move"), ink);
    write(painter, columns.score, tr("Book"), ink, Qt::AlignRight);
    if (std::ranges::any_of(rows_, [](const Row& row) { return row.tally.games > 0; })) {
        write(painter, columns.rest, tr("Results"), ink);
        write(painter, columns.rest, tr("Games"), ink, Qt::AlignRight);
    }
}

void MovesView::paintRow(QPainter& painter, const QRect& area, int row) const {
    const Row& shown = rows_[row];
    auto [move, score, rest] = columnsIn(area);
    QFont moveFont = font();
    moveFont.setBold(!shown.isDoubtful);
    painter.setFont(moveFont);
    write(painter, move, shown.text, textColour(shown.isDoubtful));
    painter.setFont(font());
    write(painter, score, shown.score, textColour(shown.isDoubtful), Qt::AlignRight);
    write(painter, rest, shown.name, textColour(!shown.isNamed));
    if (shown.tally.games == 0)
        return;

    rest.moveBottom(area.bottom());
    const int countWidth = fontMetrics().horizontalAdvance("000 000");
    write(painter, rest, QLocale().toString(shown.tally.games), textColour(true), Qt::AlignRight);
    paintResultBar(painter, rest.adjusted(0, 1, -countWidth - gridStep / 2, -1), shown.tally);
}

} // namespace shashki
