#pragma once

#include "notation/tree_layout.h"
#include "place/game_cursor.h"
#include "widgets/language.h"

#include <QAbstractScrollArea>

#include <map>

namespace shashki {

/// The moves of a cursor's game, with any variations and comments. A click goes to a move.
class NotationView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A few characters at the end of a move of the main line, and what they mean.
    struct Remark {
        QString text;
        QString toolTip;
        /// Of a dot beside the text; none if it is not valid.
        QColor colour;
    };

    NotationView(GameCursor& cursor, const Settings& settings);

    /// `footer` stands under the last move, and `emptyText` in the middle while there is neither.
    void setWords(Words footer, Words emptyText);

    /// Shows only the way to the current move, for guessing the next.
    void setComingMovesHidden(bool hidden);
    void setRemarks(std::map<NodeId, Remark> remarks);

    /// In the coordinates of the whole page, of which the viewport shows a part.
    const std::vector<TreeWord>& words() const { return page_.words; }
    int rowHeight() const { return mainLineRowHeight(fontMetrics()); }
    /// Asks for the height of so many rows, and takes no more. Nothing takes any height.
    void setShownRows(std::optional<int> rows) {
        setMaximumHeight(rows ? *rows * rowHeight() : QWIDGETSIZE_MAX);
    }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Both are for the current move.
    void menuWanted(QPoint onScreen);
    void commentWanted();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Accessible;

    std::optional<NodeId> lastListed() const;
    void layOut();
    void followCursor();
    void scrollToCurrent();
    QString footer() const;
    const TreeWord* wordAt(QPoint point) const;
    QString toolTipOf(NodeId node) const;
    void paintMove(QPainter& painter, const TreeWord& word) const;
    /// Returns what it has left of `area`.
    QRect paintRemark(QPainter& painter, const TreeWord& word, QRect area) const;

    GameCursor& cursor_;
    Notation notation_ = Notation::Full;
    bool comingMovesHidden_ = false;
    Words footer_ = [] { return QString(); };
    Words emptyText_ = [] { return tr("No moves yet"); };
    std::optional<NodeId> listedTo_;
    std::map<NodeId, Remark> remarks_;
    TreeMeasures measures_;
    TreeLayout page_;
    std::optional<NodeId> pointed_;
};

} // namespace shashki
