#pragma once

#include "board/board_theme.h"
#include "widgets/language.h"

#include <QWidget>

#include <chrono>

namespace shashki {

/// The line above or below the board for one side: its colour, name, captures and clock.
class PlayerStrip : public QWidget {
    Q_OBJECT

public:
    struct State {
        /// Plain text. The name of the side is shown if this is empty.
        QString name;
        QString detail;
        /// The opponent's pieces that this side has taken.
        std::vector<Kind> captured;
        bool toMove = false;
    };

    /// Below this a clock turns red and shows tenths of a second.
    static constexpr std::chrono::seconds lowTime{10};

    PlayerStrip(Side side, QWidget* parent);

    void setState(State state);
    const State& state() const { return state_; }
    /// Nothing hides the clock.
    void setTime(std::optional<std::chrono::milliseconds> left, bool running);
    const QString& clockText() const { return clockText_; }
    void setTheme(BoardTheme theme);
    /// Makes `badge` a child that stands to the left of the clock. It leaves the strip that had it.
    void setBadge(QWidget* badge);

    /// Lets the name be clicked. `tip` says what that does.
    void linkName(const Words& tip) {
        nameTip_ = tip;
        setMouseTracking(true);
    }

    QSize sizeHint() const override;

signals:
    void nameClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* badge() const { return findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly); }
    void placeBadge();
    /// Has no width if there is no clock.
    QRect clockArea() const;
    QString shownName() const;
    /// A patch on which pieces of both colours stand out, in a light window and in a dark one.
    void paintTray(QPainter& painter, const QRectF& area) const;
    void paintClock(QPainter& painter) const;
    void paintCaptured(QPainter& painter, const QRect& area) const;

    Side side_;
    State state_;
    Words nameTip_;
    /// As it was last painted; empty unless it can be clicked.
    QRect nameArea_;
    QString clockText_;
    bool running_ = false;
    bool low_ = false;
    BoardTheme theme_ = BoardTheme::Walnut;
};

} // namespace shashki
