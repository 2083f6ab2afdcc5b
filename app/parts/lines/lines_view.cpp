#include "lines/lines_view.h"

#include "board/board_scene.h"
#include "lines/line_words.h"
#include "lines/result_bar.h"
#include "lines/side_colours.h"
#include "widgets/language.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace shashki {
namespace {

/// More than the widest panel has room for.
constexpr std::size_t mostMovesInRow = 40;

int lineRowHeight(const QWidget& view) {
    return view.fontMetrics().height() + gridStep;
}

int textLineHeight(const QWidget& view) {
    return view.fontMetrics().height() + gridStep / 4;
}

/// The moves to progress of a line that wins.
std::optional<int> movesToProgress(const ScoredLine& line) {
    return line.progressPlies && line.score > Score::draw() ? std::optional(movesToWin(*line.progressPlies))
                                                            : std::nullopt;
}

QString chipText(const Evaluation& evaluation, const ScoredLine& line) {
    const auto textOf = [&](Score score) {
        return evaluation.fromTables ? verdictText(score)
                                     : briefScoreText(score, evaluation.position.toMove());
    };
    if (line.inTheory)
        return (line.inTheory->isDecisive() ? verdictText(Score::draw()) : textOf(*line.inTheory)) + '*';
    const std::optional<int> progress = movesToProgress(line);
    return progress ? textOf(line.score) + QString(" →%1").arg(*progress) : textOf(line.score);
}

QString chipTip(const Evaluation& evaluation, std::size_t row) {
    const ScoredLine& line = evaluation.search.lines[row];
    if (line.inTheory)
        return LinesView::tr("Drawn by the rules on move counts or repetition. In theory: %1.")
            .arg(scoreText(*line.inTheory, evaluation.position.toMove()));
    if (const std::optional<int> progress = movesToProgress(line))
        return LinesView::tr(
            "Within %n move(s) this forces a capture or a move of a man, which starts the count "
            "of fifteen moves again. Follow the smallest number.",
            nullptr, *progress);
    return outcomesText(evaluation.shares[row], evaluation.position.toMove());
}

} // namespace

LinesView::LinesView(const Settings& settings) : settings_(settings) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Engine lines"));
        fill();
    });
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        emit chosen(lineTo({index.row(), 0}), index.row());
    });
}

void LinesView::showEvaluation(const Evaluation& evaluation, int moveNumber) {
    latest_ = evaluation;
    moveNumber_ = moveNumber;
    if (evaluation.position != shown_.position) {
        pointAt(std::nullopt);
        scrollToTop();
    }
    if (!pointed_)
        fill();
}

int LinesView::heightOfRow(int row) const {
    return lineRowHeight(*this) + (textLines_[row == 0 ? 0 : 1] - 1) * textLineHeight(*this);
}

void LinesView::setRoom(int rows, int firstRowLines, int otherRowLines) {
    const std::array wanted{firstRowLines, otherRowLines};
    if (std::exchange(textLines_, wanted) != wanted)
        fill();
    setFixedHeight(heightOfRow(0) + (rows - 1) * heightOfRow(1));
}

/// The items give the rows their places, and a screen reader their text.
void LinesView::fill() {
    shown_ = latest_;
    rows_.clear();
    scoreWidth_ = fontMetrics().horizontalAdvance("+0.00");
    while (count() > std::ssize(shown_.search.lines))
        delete takeItem(count() - 1);
    for (const ScoredLine& line : shown_.search.lines) {
        const auto moves = std::span(line.moves).first(std::min(line.moves.size(), mostMovesInRow));
        const Row& row = rows_.emplace_back(
            Row{chipText(shown_, line),
                numberedMoves(shown_.position, moves, settings_.get(notationSetting), moveNumber_)});
        scoreWidth_ = std::max(scoreWidth_, fontMetrics().horizontalAdvance(row.score));
        if (count() < std::ssize(rows_))
            addItem(QString());
        QListWidgetItem* entry = item(static_cast<int>(rows_.size()) - 1);
        entry->setSizeHint({0, heightOfRow(static_cast<int>(rows_.size()) - 1)});
        entry->setText(row.score + ' ' + row.moves.join(' '));
        entry->setToolTip(chipTip(shown_, rows_.size() - 1));
    }
    scoreWidth_ += 3 * gridStep / 2;
    viewport()->update();
}

QList<QRect> LinesView::movePlaces(int row) const {
    const QRect whole = visualItemRect(item(row));
    const int left = scoreWidth_ + gridStep / 2;
    QRect place(left, whole.top() + (gridStep - gridStep / 4) / 2, 0, textLineHeight(*this));
    QList<QRect> places;
    for (const QString& move : rows_[row].moves) {
        place = {place.right() + 1, place.top(), fontMetrics().horizontalAdvance(move) + 6, place.height()};
        if (!places.empty() && place.right() >= viewport()->width())
            place.moveTo(left, place.bottom() + 1);
        if (place.bottom() > whole.bottom())
            break;
        places << place;
    }
    return places;
}

std::optional<LinesView::Spot> LinesView::spotAt(QPoint point) const {
    const int row = indexAt(point).row();
    if (row < 0)
        return std::nullopt;
    const QList<QRect> places = movePlaces(row);
    const auto begun = std::ranges::count_if(places, [&](const QRect& place) {
        const bool isLastTextLine = place.top() == places.back().top();
        return (place.bottom() < point.y() && !isLastTextLine) ||
               (place.left() <= point.x() &&
                (place.top() <= point.y() || place.top() == places.front().top()));
    });
    return Spot{row, std::max(0, static_cast<int>(begun) - 1)};
}

Line LinesView::lineTo(Spot spot) const {
    Line line(shown_.position);
    for (const Move move : std::span(shown_.search.lines[spot.row].moves).first(spot.index + 1))
        line.push(move);
    return line;
}

void LinesView::pointAt(std::optional<Spot> spot) {
    if (std::exchange(pointed_, spot) == spot)
        return;
    viewport()->setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
    emit pointedAt(spot ? lineTo(*spot) : Line());
    if (!spot)
        fill();
}

void LinesView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(spotAt(event->pos()));
}

void LinesView::mousePressEvent(QMouseEvent* event) {
    if (const auto spot = spotAt(event->pos()); spot && event->button() == Qt::LeftButton)
        emit chosen(lineTo(*spot), spot->row);
}

void LinesView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void LinesView::contextMenuEvent(QContextMenuEvent* event) {
    const int row = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()).row() : currentRow();
    if (row >= 0)
        emit menuWanted(row, event->globalPos());
}

void LinesView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void LinesView::hideEvent(QHideEvent* /*event*/) {
    pointAt(std::nullopt);
}

void LinesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < count(); ++row) {
        paintScore(painter, row);
        paintMoves(painter, row);
    }
    if (hasFocus() && currentItem()) {
        painter.setPen(QApplication::palette().color(QPalette::Highlight));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(visualItemRect(currentItem())).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    }
}

void LinesView::paintScore(QPainter& painter, int row) const {
    const QPalette colours = QApplication::palette();
    const Score score = shown_.search.lines[row].score;
    const Side mover = shown_.position.toMove();
    const Side ahead = score > Score::draw() ? mover : opponent(mover);
    QColor patch = sideColours[ahead];
    QColor ink = sideColours[opponent(ahead)];
    if (score == Score::draw()) {
        patch = colours.color(QPalette::Button);
        ink = colours.color(QPalette::Text);
    } else if (shown_.fromTables) {
        patch = ahead == mover ? markColour::green.darker(130) : markColour::red.darker(115);
        ink = Qt::white;
    }
    const QRectF chip(0.5, visualItemRect(item(row)).top() + 2.5, scoreWidth_, lineRowHeight(*this) - 5);
    painter.setPen(colours.color(QPalette::Mid));
    painter.setBrush(patch);
    painter.drawRoundedRect(chip, 5, 5);
    painter.setPen(ink);
    painter.drawText(chip, Qt::AlignCenter, rows_[row].score);
}

void LinesView::paintMoves(QPainter& painter, int row) const {
    const QPalette colours = QApplication::palette();
    const QList<QRect> places = movePlaces(row);
    for (int index = 0; index < places.size(); ++index) {
        const QRect& place = places[index];
        if (pointed_ == Spot{row, index}) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.button());
            painter.drawRoundedRect(place, 5, 5);
        }
        const bool lit = index == 0 || (pointed_ && pointed_->row == row && index <= pointed_->index);
        painter.setPen(colours.color(lit ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(place, Qt::AlignCenter, rows_[row].moves[index]);
    }
}

} // namespace shashki
