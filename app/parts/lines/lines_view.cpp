#include "lines/lines_view.h"

#include "board/board_scene.h"
#include "common/language.h"
#include "common/theme.h"
#include "lines/line_words.h"
#include "lines/outcome_bar.h"
#include "lines/side_colours.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace shashki {
namespace {

/// More than the widest panel has room for.
constexpr std::size_t mostMovesInRow = 20;

int lineRowHeight(const QWidget& view) {
    return view.fontMetrics().height() + gridStep;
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
        emit chosen(lineTo({index.row(), 0}));
    });
}

void LinesView::showOpinion(const Opinion& opinion, int moveNumber) {
    latest_ = opinion;
    moveNumber_ = moveNumber;
    if (opinion.position != shown_.position) {
        pointAt(std::nullopt);
        scrollToTop();
    }
    if (!pointed_)
        fill();
}

void LinesView::setRoom(int rows) {
    setFixedHeight(rows * lineRowHeight(*this));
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
        const QString score = shown_.fromTables ? verdictText(line.score)
                                                : compactScoreText(line.score, shown_.position.toMove());
        const Row& row = rows_.emplace_back(
            Row{line.theoretical ? score + '*' : score,
                numberedMoves(shown_.position, moves, settings_.get(notationSetting), moveNumber_)});
        scoreWidth_ = std::max(scoreWidth_, fontMetrics().horizontalAdvance(row.score));
        if (count() < std::ssize(rows_))
            addItem(QString());
        QListWidgetItem* entry = item(static_cast<int>(rows_.size()) - 1);
        entry->setSizeHint({0, lineRowHeight(*this)});
        entry->setText(row.score + ' ' + row.moves.join(' '));
        entry->setToolTip(line.theoretical
                              ? tr("Theoretical: by the rules on move counts the game is drawn "
                                   "before this line ends.")
                              : outcomesText(shown_.shares[rows_.size() - 1], shown_.position.toMove()));
    }
    scoreWidth_ += 3 * gridStep / 2;
    viewport()->update();
}

QRect LinesView::rectOfMove(int row, int index) const {
    QRect place = visualItemRect(item(row));
    place.setRight(scoreWidth_ + gridStep / 2);
    for (const QString& move : rows_[row].moves.first(index + 1))
        place = {place.right() + 1, place.top(), fontMetrics().horizontalAdvance(move) + 6, place.height()};
    return place;
}

std::optional<LinesView::Spot> LinesView::spotAt(QPoint point) const {
    const int row = indexAt(point).row();
    if (row < 0)
        return std::nullopt;
    int index = 0;
    while (index + 1 < rows_[row].moves.size() && rectOfMove(row, index).right() < point.x() &&
           rectOfMove(row, index + 1).right() < viewport()->width())
        ++index;
    return Spot{row, index};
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
        emit chosen(lineTo(*spot));
}

void LinesView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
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
    const QRect place = visualItemRect(item(row));
    const QRectF chip(0.5, place.top() + 2.5, scoreWidth_, place.height() - 5);
    painter.setPen(colours.color(QPalette::Mid));
    painter.setBrush(patch);
    painter.drawRoundedRect(chip, 5, 5);
    painter.setPen(ink);
    painter.drawText(chip, Qt::AlignCenter, rows_[row].score);
}

void LinesView::paintMoves(QPainter& painter, int row) const {
    const QPalette colours = QApplication::palette();
    for (int index = 0; index < rows_[row].moves.size(); ++index) {
        const QRect place = rectOfMove(row, index);
        if (index > 0 && place.right() >= viewport()->width())
            return;
        if (pointed_ == Spot{row, index}) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours.button());
            painter.drawRoundedRect(place.adjusted(0, 2, 0, -2), 5, 5);
        }
        const bool lit = index == 0 || (pointed_ && pointed_->row == row && index <= pointed_->index);
        painter.setPen(colours.color(lit ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(place, Qt::AlignCenter, rows_[row].moves[index]);
    }
}

} // namespace shashki
