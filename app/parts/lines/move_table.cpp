#include "lines/move_table.h"

#include "lines/result_bar.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace shashki {
namespace {

class MoveHeadings : public QWidget {
public:
    explicit MoveHeadings(const MoveTable& view) : view_(view) { setFixedHeight(fontMetrics().height()); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        view_.paintHeadings(painter, {gridStep, 0, view_.viewport()->width() - 2 * gridStep, height()});
    }

private:
    const MoveTable& view_;
};

} // namespace

MoveTable::Row MoveTable::rowOf(const Position& position, const BookMove& move, const BookSet& books,
                                Notation notation) {
    const QString name = books.name(position.after(move.move)).text();
    return {.move = move.move,
            .text = moveLabel(position, move.move, notation),
            .score = move.score ? briefScoreText(*move.score, position.toMove()) : QString(),
            .tally = move.tally,
            .name = name,
            .isNamed = !name.isEmpty()};
}

MoveTable::MoveTable() {
    setMouseTracking(true);
    connect(this, &PaintedList::rowEntered, this, [this](int row) { emit moveChosen(rows_[row].move); });
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (const Row row = rows_[index.row()]; index.row() == pointedRow_)
            emit lineChosen(row.line);
        else
            emit moveChosen(row.move);
    });
}

QString MoveTable::markOf(const Row& row) {
    const QStringList preparations{{}, tr("my move"), {}, tr("no answer")};
    return joinNonEmpty({preparations[static_cast<int>(row.preparation)],
                         row.isEngines ? tr("engine") : QString(),
                         row.isOnlyMove ? tr("only move") : QString()},
                        ", ");
}

QStringList MoveTable::wordsOf(const Row& row) {
    const QStringList preparations{{},
                                   tr("In your repertoire"),
                                   tr("Your repertoire has an answer"),
                                   tr("A likely reply, to which your repertoire has no answer")};
    QStringList lines{(row.text + ' ' + row.score).trimmed(),
                      preparations[static_cast<int>(row.preparation)],
                      row.difficulty
                          ? tr("Replies that hold: %1 of %2. Only moves among the next four choices: %3")
                                .arg(row.difficulty->holding)
                                .arg(row.difficulty->replies)
                                .arg(row.difficulty->onlyMoves)
                          : QString(),
                      row.isEngines ? tr("The engine's move, not the book's") : QString(),
                      row.isOnlyMove ? tr("The only move that holds") : QString(),
                      row.chancesText,
                      row.replies,
                      row.name};
    if (row.isDoubtful)
        lines << tr("Clearly worse than the best move");
    if (row.tally.games > 0)
        lines << tr("%Ln game(s)", nullptr, row.tally.games) << resultCountsText(row.tally);
    return lines;
}

void MoveTable::setRows(std::vector<Row> rows) {
    pointAt(-1);
    const QSignalBlocker quiet(this);
    clear();
    rows_ = std::move(rows);
    for (const Row& row : rows_)
        addItemFor(row);
    scrollToTop();
    if (headings_)
        headings_->update();
}

void MoveTable::addItemFor(const Row& row) {
    const bool gamesStandApart = row.tally.games > 0 && (!row.name.isEmpty() || !row.line.empty());
    addRow(wordsOf(row), (1 + int{!row.replies.isEmpty()} + int{gamesStandApart}) * fontMetrics().height());
}

void MoveTable::putRow(const Row& row) {
    const auto known = std::ranges::find(rows_, row.move, &Row::move);
    if (known == rows_.end()) {
        addItemFor(rows_.emplace_back(row));
    } else {
        *known = row;
        setLines(*item(static_cast<int>(known - rows_.begin())), wordsOf(row));
    }
    if (headings_)
        headings_->update();
}

int MoveTable::repliesAt(QPoint point) const {
    const int row = indexAt(point).row();
    if (row < 0 || rows_[row].replies.isEmpty())
        return -1;
    const int below = point.y() - visualItemRect(item(row)).top() - gridStep / 2 - fontMetrics().height();
    const bool isBesideMove = point.x() >= columnsIn(viewport()->rect()).score.left() + gridStep;
    return isBesideMove && below >= 0 && below < fontMetrics().height() + gridStep / 2 ? row : -1;
}

void MoveTable::pointAt(int row) {
    if (std::exchange(pointedRow_, row) == row)
        return;
    viewport()->setCursor(row < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
    if (row < 0)
        emit linePointedAt({}, {});
    else
        emit linePointedAt(rows_[row].line, visualItemRect(item(row)));
}

bool MoveTable::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress)
        pointAt(repliesAt(static_cast<QMouseEvent*>(event)->pos()));
    else if (event->type() == QEvent::Leave || event->type() == QEvent::Wheel ||
             event->type() == QEvent::Hide)
        pointAt(-1);
    // The tip would cover the preview.
    return (event->type() == QEvent::ToolTip && pointedRow_ >= 0) || PaintedList::viewportEvent(event);
}

QWidget* MoveTable::makeHeadings() {
    return headings_ = new MoveHeadings(*this);
}

std::optional<Move> MoveTable::selectedMove() const {
    const int row = selectedRow();
    return row < 0 ? std::nullopt : std::optional(rows_[row].move);
}

int MoveTable::columnWidth(const QString Row::*text, const QFont& textFont, const QString& atLeast) const {
    const QFontMetrics metrics(textFont);
    int widest = metrics.horizontalAdvance(atLeast);
    for (const Row& row : rows_)
        widest = std::max(widest, metrics.horizontalAdvance(row.*text));
    return std::min(widest + 1, viewport()->width() / 3) + gridStep;
}

MoveTable::Columns MoveTable::columnsIn(const QRect& area) const {
    QRect free(area.topLeft(), QSize(area.width(), fontMetrics().height()));
    const auto take = [&free](int width) {
        const QRect column(free.topLeft(), QSize(width - gridStep, free.height()));
        free.setLeft(free.left() + width);
        return column;
    };
    QFont bold = font();
    bold.setBold(true);
    const auto isMarked = [](const Row& row) { return row.preparation != Preparation::None; };
    const QRect sign =
        take(std::ranges::any_of(rows_, isMarked) ? fontMetrics().height() : 0).adjusted(0, 0, gridStep, 0);
    const QRect move = take(columnWidth(&Row::text, bold, "d2-d4"));
    const QRect score = take(columnWidth(&Row::score, font(), "+0.00 "));
    const QRect chances = take(std::min(
        fontMetrics().horizontalAdvance(tr("%1/%2 hold · %3 only").arg(8).arg(10).arg(2)) + gridStep + 1,
        free.width() * 5 / 9));
    return {sign, move, score, chances, free.adjusted(gridStep / 2, 0, 0, 0)};
}

/// The longest words that fit.
void MoveTable::paintChances(QPainter& painter, const QRect& area, const Row& row) const {
    paintEstimate(painter, QRect(area.left(), area.bottom(), area.width(), 2), row.chances);
    if (!row.difficulty || row.difficulty->replies == 0)
        return;
    const auto [replies, holding, onlyMoves] = *row.difficulty;
    QStringList texts{onlyMoves > 0 ? tr("%1/%2 hold · %3 only").arg(holding).arg(replies).arg(onlyMoves)
                                    : QString(),
                      replies == 1 ? tr("forced reply") : tr("%1/%2 hold").arg(holding).arg(replies)};
    texts.removeIf([&](const QString& text) {
        return text.isEmpty() || fontMetrics().horizontalAdvance(text) > area.width();
    });
    const bool isNarrow = onlyMoves > 0 || 3 * holding <= replies;
    write(painter, area, texts.value(0, QString("%1/%2").arg(holding).arg(replies)), textColour(!isNarrow));
}

void MoveTable::paintHeadings(QPainter& painter, const QRect& area) const {
    const Columns columns = columnsIn(area);
    const QColor ink = textColour(true);
    write(painter, columns.move, tr("Move"), ink);
    write(painter, columns.score, tr("Score"), ink, Qt::AlignRight);
    write(painter, columns.chances, tr("Replies"), ink);
    if (std::ranges::any_of(rows_, [](const Row& row) { return row.tally.games > 0; })) {
        write(painter, columns.rest, tr("Results"), ink);
        write(painter, columns.rest, tr("Games"), ink, Qt::AlignRight);
    }
}

void MoveTable::paintRow(QPainter& painter, const QRect& area, int row) const {
    const Row& shown = rows_[row];
    auto [sign, move, score, chances, rest] = columnsIn(area);
    const QColor accent = QApplication::palette().color(QPalette::Link);
    const bool isGap = shown.preparation == Preparation::Unanswered;
    write(painter, sign, QStringList{{}, "★", "✓", "○"}[static_cast<int>(shown.preparation)],
          isGap ? alertColour() : accent);
    QFont moveFont = font();
    moveFont.setBold(!shown.isDoubtful);
    painter.setFont(moveFont);
    write(painter, move, shown.text, textColour(shown.isDoubtful));
    painter.setFont(font());
    write(painter, score, shown.score, textColour(shown.isDoubtful), Qt::AlignRight);
    paintChances(painter, chances, shown);
    // The games may need the room.
    const bool hasRoom = shown.tally.games == 0 || !shown.name.isEmpty() || !shown.line.empty();
    const QString mark = hasRoom ? markOf(shown) : QString();
    write(painter, rest, mark, shown.isOnlyMove ? accent : textColour(true));
    const int markWidth = mark.isEmpty() ? 0 : fontMetrics().horizontalAdvance(mark) + gridStep;
    write(painter, rest.adjusted(markWidth, 0, 0, 0), shown.name, textColour(!shown.isNamed));
    const QRect replies(score.left(), score.bottom() + 1, area.right() - score.left(), score.height());
    write(painter, replies, shown.replies, row == pointedRow_ ? accent : textColour(true));
    if (shown.tally.games == 0)
        return;

    rest.setLeft(shown.line.empty() ? rest.left() : score.left());
    rest.moveBottom(area.bottom());
    const int mostGames =
        std::ranges::max(rows_, {}, [](const Row& each) { return each.tally.games; }).tally.games;
    const int countWidth = fontMetrics().horizontalAdvance(QLocale().toString(mostGames));
    write(painter, rest, QLocale().toString(shown.tally.games), textColour(true), Qt::AlignRight);
    paintResultBar(painter, rest.adjusted(0, 1, -countWidth - gridStep / 2, -1), shown.tally);
}

} // namespace shashki
