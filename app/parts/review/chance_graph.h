#pragma once

#include "review/game_review.h"
#include "state/settings.h"

#include <QWidget>

namespace shashki {

/// White's share of the point through a reviewed game, with a dot on each error. A click or a drag
/// goes to a move.
class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph(GameDocument& document, const GameReview& review, const Settings& settings);

    /// Of the position after `ply` moves, which must have been judged.
    QPointF pointOf(int ply) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF plot() const;
    qreal xOf(int ply) const;
    int plyAt(qreal x) const;
    void paintShares(QPainter& painter) const;

    GameDocument& document_;
    const GameReview& review_;
    const Settings& settings_;
    std::optional<int> pointedPly_;
};

} // namespace shashki
