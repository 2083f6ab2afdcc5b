#include "lines/move_table.h"

#include "lines/result_bar.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace shashki {
namespace {

QString markOf(const MoveTable::Row& row) {
    const QStringList preparations{{}, MoveTable::tr("my move"), {}, MoveTable::tr("no answer")};
    return joinNonEmpty({preparations[static_cast<int>(row.preparation)],
                         row.isEngines ? MoveTable::tr("engine") : QString(),
                         row.isOnlyMove ? MoveTable::tr("only move") : QString()},
                        ", ");
}

QString difficultyOf(const MoveTable::Row& row) {
    if (!row.difficulty || row.difficulty->replies == 0)
        return {};
    const auto [replies, holding, onlyMoves] = *row.difficulty;
    if (holding == 0)
        return MoveTable::tr("No reply holds");
    QString text = MoveTable::tr("%n of %1 replies hold(s)", nullptr, holding).arg(replies);
    if (holding == replies)
        text = replies == 1 ? MoveTable::tr("The reply is forced") : MoveTable::tr("Any reply holds");
    return onlyMoves == 0 ? text
                          : MoveTable::tr("%1, then %n only move(s) to find", nullptr, onlyMoves).arg(text);
}

QStringList wordsOf(const MoveTable::Row& row) {
    const QStringList preparations{{},
                                   MoveTable::tr("In your repertoire"),
                                   MoveTable::tr("Your repertoire has an answer"),
                                   MoveTable::tr("A likely reply, to which your repertoire has no answer")};
    QStringList lines{(row.text + ' ' + row.score).trimmed(),
                      preparations[static_cast<int>(row.preparation)],
                      difficultyOf(row),
                      row.isEngines ? MoveTable::tr("The engine's move, not the book's") : QString(),
                      row.isOnlyMove ? MoveTable::tr("The only move that holds") : QString(),
                      row.chancesText,
                      row.replies,
                      row.name};
    if (row.isDoubtful)
        lines << MoveTable::tr("Clearly worse than the best move");
    if (row.tally.games > 0)
        lines << MoveTable::tr("%Ln game(s)", nullptr, row.tally.games) << resultCountsText(row.tally);
    return lines;
}

/// The first `most` lines of `text`, which is broken where `joint` stands.
QStringList brokenLines(const QFontMetrics& metrics, const QString& text, int width, int most,
                        const QString& joint = " ") {
    QStringList lines;
    for (const QString& word : text.left(1000).split(joint, Qt::SkipEmptyParts)) {
        if (!lines.empty() && metrics.horizontalAdvance(lines.back() + joint + word) <= width)
            lines.back() += joint + word;
        else if (lines.size() < most)
            lines << word;
        else
            break;
    }
    return lines;
}

} // namespace

MoveTable::Row MoveTable::rowOf(const Position& position, const BookMove& move, const BookSet& books,
                                Notation notation) {
    const QString name = books.name(position.after(move.move)).text();
    return {.move = move.move,
            .text = moveLabel(position, move.move, notation),
            .value = move.score,
            .score = move.score ? briefScoreText(*move.score, position.toMove()) : QString(),
            .tally = move.tally,
            .name = name,
            .isNamed = !name.isEmpty()};
}

std::vector<MoveTable::Row> MoveTable::withGames(std::vector<Row> rows, const Position& position,
                                                 std::span<const PlayedMove> played, Notation notation) {
    for (Row& row : rows)
        row.tally = played.empty() ? row.tally : GameTally();
    for (const auto& [move, tally] : played) {
        if (const auto listed = std::ranges::find(rows, move, &Row::move); listed != rows.end())
            listed->tally = tally;
        else
            rows.push_back(rowOf(position, {move, std::nullopt, tally}, {}, notation));
    }
    return rows;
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

void MoveTable::setRows(std::vector<Row> rows) {
    if (rows == rows_)
        return;
    if (pointedRow_ >= std::ssize(rows))
        pointAt(-1);
    const QSignalBlocker quiet(this);
    rows_ = std::move(rows);
    while (count() > std::ssize(rows_))
        delete takeItem(count() - 1);
    while (count() < std::ssize(rows_))
        addItem(QString());
    for (int row = 0; row < count(); ++row)
        setLines(*item(row), wordsOf(rows_[row]));
    arrange();
}

int MoveTable::repliesAt(QPoint point) const {
    const int row = indexAt(point).row();
    if (row < 0 || rows_[row].replies.isEmpty())
        return -1;
    return point.y() - visualItemRect(item(row)).top() - gridStep / 2 >= shapes_[row].replies.top() ? row
                                                                                                    : -1;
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

void MoveTable::resizeEvent(QResizeEvent* event) {
    arrange();
    PaintedList::resizeEvent(event);
}

std::optional<Move> MoveTable::selectedMove() const {
    const int row = selectedRow();
    return row < 0 ? std::nullopt : std::optional(rows_[row].move);
}

MoveTable::Shape MoveTable::columns() const {
    QFont bold = font();
    bold.setBold(true);
    const int line = fontMetrics().height();
    int signWidth = 0;
    int moveWidth = QFontMetrics(bold).horizontalAdvance("d2-d4");
    int scoreWidth = fontMetrics().horizontalAdvance("+0.00");
    for (const Row& row : rows_) {
        signWidth = row.preparation == Preparation::None ? signWidth : line;
        moveWidth = std::max(moveWidth, QFontMetrics(bold).horizontalAdvance(row.text));
        scoreWidth = std::max(scoreWidth, fontMetrics().horizontalAdvance(row.score));
    }
    // The scroll bar's room is always kept free, so no line breaks anew when the bar appears.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 3 * gridStep / 2;
    Shape shape{.sign = {0, 0, signWidth, line},
                .move = {signWidth, 0, std::min(moveWidth + 2, room / 2), line}};
    shape.score = {shape.move.right() + gridStep, 0, scoreWidth + 2, line};
    shape.games = {QPoint(shape.score.right() + 3 * gridStep / 2, 0), QPoint(room - 1, line - 1)};
    return shape;
}

MoveTable::Shape MoveTable::shapeOf(const Row& row, Shape shape, int mostReplyLines) const {
    const QFontMetrics metrics = fontMetrics();
    const int whole = shape.games.right() - shape.move.left();
    int top = metrics.height();
    const auto below = [&](qsizetype lines) {
        const int height = static_cast<int>(lines) * metrics.height();
        return QRect(shape.move.left(), std::exchange(top, top + height), whole + 1, height);
    };
    // Beside games the sign is mark enough. Of the openings ahead, as many are named as fit.
    const bool hasGames = row.tally.games > 0;
    const QString mark = hasGames && row.name.isEmpty() && !row.isOnlyMove ? QString() : markOf(row);
    const int nameRoom = (hasGames ? whole : shape.games.width()) - metrics.horizontalAdvance(mark + " · ");
    const QString label = joinNonEmpty(
        {mark, row.isNamed ? row.name : brokenLines(metrics, row.name, nameRoom, 1, ", ").value(0)}, " · ");
    const bool isBeside = !hasGames && metrics.horizontalAdvance(label) < shape.games.width();
    shape.labelLines = brokenLines(metrics, label, whole, 2);
    shape.label = isBeside ? shape.games : below(shape.labelLines.size());
    // Its line is kept free, so that no row moves under the pointer when the search has found it.
    const bool isSound = !row.isDoubtful && row.value.value_or(Score()) >= -Score::maxEstimate();
    shape.difficultyLines = brokenLines(metrics, difficultyOf(row), whole, 3);
    shape.difficulty = below(std::max<qsizetype>(shape.difficultyLines.size(), isSound ? 1 : 0));
    shape.replyLines = brokenLines(metrics, row.replies, whole, mostReplyLines);
    shape.replies = below(shape.replyLines.size());
    return shape;
}

void MoveTable::arrange() {
    const Shape first = columns();
    const auto heightOf = [](const Shape& shape) { return shape.replies.bottom() + 1 + gridStep; };
    for (int replyLines = 1; replyLines <= 4; ++replyLines) {
        std::vector<Shape> shapes;
        int needed = 0;
        for (const Row& row : rows_)
            needed += heightOf(shapes.emplace_back(shapeOf(row, first, replyLines)));
        if (replyLines == 1)
            leastHeight_ = needed;
        else if (needed > height())
            break;
        shapes_ = std::move(shapes);
    }
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint({0, heightOf(shapes_[row])});
    updateGeometry();
    viewport()->update();
}

void MoveTable::paintRow(QPainter& painter, const QRect& area, int row) const {
    const Row& shown = rows_[row];
    const Shape& shape = shapes_[row];
    const QColor accent = QApplication::palette().color(QPalette::Link);
    const auto writeLines = [&](QRect place, const QStringList& lines, const QColor& ink) {
        place.setHeight(fontMetrics().height());
        for (const QString& line : lines) {
            write(painter, place, line, ink);
            place.translate(0, place.height());
        }
    };
    painter.translate(area.topLeft());
    write(painter, shape.sign, QStringList{{}, "★", "✓", "○"}[static_cast<int>(shown.preparation)],
          shown.preparation == Preparation::Unanswered ? alertColour() : accent);
    QFont moveFont = font();
    moveFont.setBold(!shown.isDoubtful);
    painter.setFont(moveFont);
    write(painter, shape.move, shown.text, textColour(shown.isDoubtful));
    painter.setFont(font());
    write(painter, shape.score, shown.score, textColour(shown.isDoubtful), Qt::AlignRight);
    writeLines(shape.label, shape.labelLines, shown.isOnlyMove ? accent : textColour(!shown.isNamed));
    const bool isNarrow = shown.difficulty && (shown.difficulty->onlyMoves > 0 ||
                                               3 * shown.difficulty->holding <= shown.difficulty->replies);
    writeLines(shape.difficulty, shape.difficultyLines, textColour(!isNarrow));
    writeLines(shape.replies, shape.replyLines, row == pointedRow_ ? accent : textColour(true));
    if (shown.tally.games == 0)
        return;
    int countWidth = 0;
    for (const Row& each : rows_)
        countWidth = std::max(countWidth,
                              fontMetrics().horizontalAdvance(tr("%Ln game(s)", nullptr, each.tally.games)));
    write(painter, shape.games, tr("%Ln game(s)", nullptr, shown.tally.games), textColour(true),
          Qt::AlignRight);
    if (const QRect bar = shape.games.adjusted(0, 1, -countWidth - gridStep, -1); bar.width() > gridStep)
        paintResultBar(painter, bar, shown.tally);
}

} // namespace shashki
