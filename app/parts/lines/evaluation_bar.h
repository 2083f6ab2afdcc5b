#pragma once

#include "board/board_widget.h"
#include "rules/score.h"

#include <QVariantAnimation>

namespace shashki {

/// Stands beside a board and divides the point between the sides, each at its own end.
class EvaluationBar : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationBar(const BoardWidget& board);

    void setScore(Score score, const Position& position);
    void setAnimated(bool animated) { share_.setDuration(animated ? 300 : 0); }
    /// From 0 to 1: where the bar is, or is on its way to.
    double whiteShare() const { return share_.endValue().toDouble(); }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardWidget& board_;
    QVariantAnimation share_;
};

} // namespace shashki
