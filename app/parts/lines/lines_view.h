#pragma once

#include "lines/live_analysis.h"
#include "state/settings.h"

#include <QListWidget>

namespace shashki {

/// An evaluation's lines, one a row, each wrapped after its score. While the pointer is on a line the rows
/// stand still, so that a click plays what was seen.
class LinesView : public QListWidget {
    Q_OBJECT

public:
    explicit LinesView(const Settings& settings);

    /// `moveNumber` is that of the first move of each line.
    void showEvaluation(const Evaluation& evaluation, int moveNumber);

    /// What the rows stand for, which may be older than what it was last given.
    const Evaluation& shown() const { return shown_; }

    /// How many rows it has room for, and how many lines of text a row has. More rows can be scrolled to.
    void setRoom(int rows, int firstRowLines, int otherRowLines);

    /// In the viewport, for as many moves of the line in `row` as there is room for.
    QList<QRect> movePlaces(int row) const;

signals:
    /// The line up to the move under the pointer; one with no moves once the pointer has left.
    void pointedAt(const shashki::Line& line);
    void chosen(const shashki::Line& line, int row);
    void menuWanted(int row, QPoint onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QString score;
        QStringList moves;
    };

    struct Spot {
        int row;
        int index;

        bool operator==(const Spot&) const = default;
    };

    int heightOfRow(int row) const;
    void fill();
    std::optional<Spot> spotAt(QPoint point) const;
    Line lineTo(Spot spot) const;
    void pointAt(std::optional<Spot> spot);
    void paintScore(QPainter& painter, int row) const;
    void paintMoves(QPainter& painter, int row) const;

    const Settings& settings_;
    Evaluation latest_;
    Evaluation shown_;
    int moveNumber_ = 1;

    std::vector<Row> rows_;
    /// Of the first row, and of the others.
    std::array<int, 2> textLines_{1, 1};
    int scoreWidth_ = 0;
    std::optional<Spot> pointed_;
};

} // namespace shashki
