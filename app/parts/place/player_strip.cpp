#include "place/player_strip.h"

#include "board/board_scene.h"
#include "board/piece_art.h"
#include "place/clock_words.h"
#include "widgets/language.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace shashki {
namespace {

constexpr qreal clockScale = 1.6;

/// Rounded up, so that it reads zero only once the flag has fallen.
QString clockFace(std::chrono::milliseconds left) {
    if (left >= PlayerStrip::lowTime)
        return clockReading(std::chrono::ceil<std::chrono::seconds>(left)).rightJustified(5, '0');
    const qint64 tenths = (left.count() + 99) / 100;
    return "0:" + QString::number(tenths / 10).rightJustified(2, '0') + '.' + QString::number(tenths % 10);
}

QFont emphasised(QFont font, qreal scale) {
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

PlayerStrip::PlayerStrip(Side side, QWidget* parent) : QWidget(parent), side_(side) {
    keepTranslated(this, [this] { setState(state_); });
}

void PlayerStrip::setState(State state) {
    state_ = std::move(state);
    setAccessibleName(sideName(side_) + ' ' + state_.name + ' ' + state_.detail);
    update();
}

void PlayerStrip::setTime(std::optional<std::chrono::milliseconds> left, bool running) {
    const QString text = left ? clockFace(*left) : QString();
    if (text == clockText_ && running == running_)
        return;
    clockText_ = text;
    running_ = running;
    low_ = left && *left < lowTime;
    setAccessibleDescription(clockText_);
    placeBadge();
    update();
}

void PlayerStrip::setTheme(BoardTheme theme) {
    theme_ = theme;
    update();
}

void PlayerStrip::setBadge(QWidget* badge) {
    if (badge->parentWidget() != this) {
        badge->setParent(this);
        badge->show();
    }
    placeBadge();
    update();
}

void PlayerStrip::placeBadge() {
    if (QWidget* child = badge()) {
        const QSize size = child->sizeHint();
        child->setGeometry(
            {{clockArea().left() - gridStep - size.width(), (height() - size.height()) / 2}, size});
    }
}

void PlayerStrip::resizeEvent(QResizeEvent* /*event*/) {
    placeBadge();
}

QRect PlayerStrip::clockArea() const {
    if (clockText_.isEmpty())
        return {width() + gridStep, 0, 0, height()};
    const int faceWidth = QFontMetrics(emphasised(font(), clockScale))
                              .horizontalAdvance(clockText_.size() > 6 ? "0:00:00" : "0:00.0") +
                          3 * gridStep;
    return {width() - faceWidth, 0, faceWidth, height()};
}

QSize PlayerStrip::sizeHint() const {
    return {40 * gridStep, std::max(5 * gridStep, 2 * fontMetrics().height())};
}

QString PlayerStrip::shownName() const {
    return state_.name.isEmpty() ? sideName(side_) : state_.name;
}

bool PlayerStrip::event(QEvent* event) {
    if (nameTip_ && (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease)) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const bool isOnName = nameArea_.contains(mouse->pos());
        setCursor(isOnName ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setToolTip(isOnName ? nameTip_() : QString());
        if (isOnName && mouse->button() == Qt::LeftButton)
            emit nameClicked();
    }
    return QWidget::event(event);
}

void PlayerStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF token(0, 0, height(), height());
    if (state_.toMove) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRoundedRect(token.adjusted(1, 1, -1, -1), gridStep, gridStep);
    }
    paintTray(painter, token.adjusted(3, 3, -3, -3));
    paintPiece(painter, token.adjusted(4, 4, -4, -4), Kind::Man, coloursOf(theme_).pieces[side_]);

    QRect free = rect().adjusted(height() + gridStep, 0, 0, 0);
    paintClock(painter);
    free.setRight((badge() ? badge()->x() : clockArea().left()) - gridStep);
    const auto write = [&](const QString& text, const QFont& textFont, QPalette::ColorRole colour,
                           const QRect& area) {
        QRect used;
        painter.setFont(textFont);
        painter.setPen(palette().color(colour));
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()), &used);
        return text.isEmpty() ? area.left() : used.right();
    };
    const int half = state_.detail.isEmpty() ? 0 : height() / 2;
    const bool isLink = nameTip_ && !state_.name.isEmpty();
    const int nameEnd = write(shownName(), emphasised(font(), 1.05),
                              isLink ? QPalette::Link : QPalette::WindowText, free.adjusted(0, 1, 0, -half));
    nameArea_ = isLink ? QRect(free.topLeft(), QPoint(nameEnd, free.bottom() - half)) : QRect();
    const int detailEnd =
        write(state_.detail, font(), QPalette::PlaceholderText, free.adjusted(0, half, 0, -1));
    free.setLeft(std::max(nameEnd, detailEnd) + 2 * gridStep);
    paintCaptured(painter, free);
}

void PlayerStrip::paintTray(QPainter& painter, const QRectF& area) const {
    QColor felt = coloursOf(theme_).darkSquare;
    felt.setAlpha(170);
    painter.setPen(Qt::NoPen);
    painter.setBrush(felt);
    painter.drawRoundedRect(area, 6, 6);
}

void PlayerStrip::paintClock(QPainter& painter) const {
    if (clockText_.isEmpty())
        return;
    painter.setFont(emphasised(font(), clockScale));
    const QRect face = clockArea();
    const QColor lit = low_ ? markColour::red.darker(115) : palette().color(QPalette::Highlight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(running_ ? lit : palette().color(QPalette::Button));
    painter.drawRoundedRect(face, gridStep, gridStep);
    const QColor resting = low_ ? alertColour() : palette().color(QPalette::PlaceholderText);
    painter.setPen(running_ ? palette().color(QPalette::HighlightedText) : resting);
    painter.drawText(face, Qt::AlignCenter, clockText_);
}

void PlayerStrip::paintCaptured(QPainter& painter, const QRect& area) const {
    constexpr qreal side = 3 * gridStep;
    const auto count = static_cast<int>(state_.captured.size());
    const QString number = QString::number(count);
    const qreal room = area.width() - side - 3 * gridStep;
    if (count == 0 || room < 0)
        return;
    const qreal step = std::min(0.45 * side, room / count);
    QRectF cell(area.left() - step, (height() - side) / 2, side, side);
    paintTray(painter,
              QRectF(area.left(), cell.top(), side + (count - 1) * step, side).adjusted(-2, -2, 2, 2));
    for (const Kind kind : state_.captured) {
        cell.translate(step, 0);
        paintPiece(painter, cell, kind, coloursOf(theme_).pieces[opponent(side_)]);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(QRectF(cell.right() + gridStep, 0, 3 * gridStep, height()), Qt::AlignVCenter, number);
}

} // namespace shashki
