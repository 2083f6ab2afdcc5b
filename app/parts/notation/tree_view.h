#pragma once

#include "notation/game_document.h"
#include "notation/tree_layout.h"
#include "state/settings.h"

#include <QAbstractScrollArea>

#include <map>

namespace shashki {

/// A document's moves, variations and comments. A click goes to a move.
class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A few characters at the end of a move of the main line, and what they mean.
    struct Remark {
        QString text;
        QString toolTip;
        /// Of a dot beside the text; none if it is not valid.
        QColor colour;
    };

    TreeView(GameDocument& document, const Settings& settings);

    /// Shows only the way to the current move, for guessing the next.
    void setComingMovesHidden(bool hidden);
    void setRemarks(std::map<NodeId, Remark> remarks);

    /// In the coordinates of the whole page, of which the viewport shows a part.
    const std::vector<TreeWord>& words() const { return page_.words; }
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
    void layOut();
    void followDocument();
    void scrollToCurrent();
    QString footer() const;
    const TreeWord* wordAt(QPoint point) const;
    QString toolTipOf(NodeId node) const;
    void paintMove(QPainter& painter, const TreeWord& word) const;
    /// Returns what it has left of `area`.
    QRect paintRemark(QPainter& painter, const TreeWord& word, QRect area) const;

    GameDocument& document_;
    Notation notation_ = Notation::Full;
    bool comingMovesHidden_ = false;
    std::map<NodeId, Remark> remarks_;
    TreeMeasures measures_;
    TreeLayout page_;
    std::optional<NodeId> pointed_;
};

} // namespace shashki
