#include "notation/notation_view.h"

#include "notation/mark_colours.h"
#include "notation/move_signs.h"
#include "place/clock_words.h"
#include "widgets/accessible_parts.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace shashki {
namespace {

/// `tree` with nothing but the moves that lead to `node`.
GameTree wayTo(GameTree tree, NodeId node) {
    for (NodeId onWay = node, keep = NodeId::Root;; keep = std::exchange(onWay, tree.parent(onWay))) {
        for (const NodeId child : tree.children(onWay))
            if (child != keep)
                tree.remove(child);
        if (onWay == NodeId::Root)
            return tree;
    }
}

} // namespace

class NotationView::Accessible : public AccessibleParts {
public:
    explicit Accessible(NotationView& view) : AccessibleParts(view), view_(view) {}

    static QAccessibleInterface* of(const QString& /*className*/, QObject* object) {
        auto* view = qobject_cast<NotationView*>(object);
        return view ? new Accessible(*view) : nullptr;
    }

    int childCount() const override { return static_cast<int>(view_.words().size()); }

    Part part(int index) const override {
        const TreeWord& word = view_.words()[index];
        const auto remark = view_.remarks_.find(word.node);
        return {.name = word.text +
                        (word.isMove() ? signsText(view_.cursor_.tree().notes(word.node)) : QString()),
                .description =
                    word.isMove() && remark != view_.remarks_.end() ? remark->second.text : QString(),
                .place = word.place.translated(0, -view_.verticalScrollBar()->value()),
                .isSelected = word.isMove() && word.node == view_.cursor_.current()};
    }

    void press(int index) override { view_.cursor_.goTo(view_.words()[index].node); }
    void focus(int index) override { press(index); }

private:
    NotationView& view_;
};

NotationView::NotationView(GameCursor& cursor, const Settings& settings) : cursor_(cursor) {
    QAccessible::installFactory(&Accessible::of);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    viewport()->setMouseTracking(true);
    connect(&cursor_, &GameCursor::edited, this, &NotationView::layOut);
    connect(&cursor_, &GameCursor::changed, this, &NotationView::followCursor);
    settings.watch(notationSetting, this, [this](Notation notation) {
        notation_ = notation;
        layOut();
    });
    keepTranslated(this, [this] { setAccessibleName(tr("Moves")); });
}

void NotationView::setWords(Words footer, Words emptyText) {
    footer_ = std::move(footer);
    emptyText_ = std::move(emptyText);
    layOut();
}

void NotationView::setComingMovesHidden(bool hidden) {
    comingMovesHidden_ = hidden;
    layOut();
    scrollToCurrent();
}

void NotationView::setRemarks(std::map<NodeId, Remark> remarks) {
    remarks_ = std::move(remarks);
    viewport()->update();
}

QSize NotationView::sizeHint() const {
    const QSize usual = QAbstractScrollArea::sizeHint();
    return {usual.width(), maximumHeight() < QWIDGETSIZE_MAX ? maximumHeight() : usual.height()};
}

std::optional<NodeId> NotationView::lastListed() const {
    return comingMovesHidden_ ? cursor_.current() : cursor_.lastListed();
}

QSize NotationView::minimumSizeHint() const {
    return {20 * gridStep, 4 * gridStep};
}

void NotationView::layOut() {
    const GameTree& tree = cursor_.tree();
    // The scroll bar's room is always kept free, so the page does not change when the bar appears.
    const int pageWidth = width() - verticalScrollBar()->sizeHint().width();
    listedTo_ = lastListed();
    page_ = layOutTree(listedTo_ ? wayTo(tree, *listedTo_) : tree, notation_, font(), pageWidth, measures_);
    const int footerHeight = footer().isEmpty() ? 0 : 2 * fontMetrics().height();
    verticalScrollBar()->setRange(0, page_.height + footerHeight - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void NotationView::followCursor() {
    if (listedTo_ != lastListed())
        layOut();
    const NodeId current = cursor_.current();
    setAccessibleDescription(current == NodeId::Root ? QString()
                                                     : numberedMoveText(cursor_.tree(), current, notation_));
    scrollToCurrent();
    viewport()->update();
}

void NotationView::scrollToCurrent() {
    const GameTree& tree = cursor_.tree();
    const NodeId node =
        listedTo_ && tree.ply(*listedTo_) < tree.ply(cursor_.current()) ? *listedTo_ : cursor_.current();
    const auto word = std::ranges::find_if(
        page_.words, [node](const TreeWord& each) { return each.isMove() && each.node == node; });
    const QRect place = word == page_.words.end() ? QRect() : word->place;
    const int context = std::clamp((viewport()->height() - place.height()) / 2, 0, 7 * gridStep);
    const int lowest = place.bottom() + context - viewport()->height();
    verticalScrollBar()->setValue(
        std::min(std::max(verticalScrollBar()->value(), lowest), place.top() - context));
}

QString NotationView::footer() const {
    if (comingMovesHidden_ && cursor_.tree().next(cursor_.current()))
        return tr("The coming moves are hidden");
    return comingMovesHidden_ ? QString() : footer_();
}

void NotationView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
    scrollToCurrent();
}

const TreeWord* NotationView::wordAt(QPoint point) const {
    point.ry() += verticalScrollBar()->value();
    const auto word = std::ranges::find_if(page_.words, [point](const TreeWord& each) {
        return each.kind != TreeWord::Kind::Number && each.place.contains(point);
    });
    return word == page_.words.end() ? nullptr : &*word;
}

void NotationView::mousePressEvent(QMouseEvent* event) {
    if (const TreeWord* word = wordAt(event->pos()))
        cursor_.goTo(word->node);
}

void NotationView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit commentWanted();
}

void NotationView::mouseMoveEvent(QMouseEvent* event) {
    const TreeWord* word = wordAt(event->pos());
    pointed_ = word ? std::optional(word->node) : std::nullopt;
    viewport()->update();
}

void NotationView::contextMenuEvent(QContextMenuEvent* event) {
    emit menuWanted(event->globalPos());
}

bool NotationView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointed_.reset();
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const TreeWord* word = wordAt(help->pos());
        QToolTip::showText(help->globalPos(), word && word->isMove() ? toolTipOf(word->node) : QString(),
                           this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

QString NotationView::toolTipOf(NodeId node) const {
    QStringList lines = signsInWords(cursor_.tree().notes(node)) << timesInWords(cursor_.tree(), node);
    if (const auto remark = remarks_.find(node); remark != remarks_.end())
        lines.prepend(remark->second.toolTip);
    return joinNonEmpty(lines, "\n");
}

void NotationView::paintEvent(QPaintEvent* /*event*/) {
    const QPalette colours = QApplication::palette();
    QPainter painter(viewport());
    const QRect visible = viewport()->rect().translated(0, verticalScrollBar()->value());
    painter.translate(-visible.topLeft());
    painter.setPen(QPen(colours.mid(), 2));
    painter.drawLines(page_.rails.data(), static_cast<int>(page_.rails.size()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TreeWord& word : page_.words) {
        if (!word.place.intersects(visible))
            continue;
        if (word.isMove()) {
            paintMove(painter, word);
        } else {
            painter.setPen(colours.color(QPalette::PlaceholderText));
            const int indent = word.kind == TreeWord::Kind::Comment ? treeMovePadding : 0;
            painter.drawText(word.place.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                             word.text);
        }
    }
    painter.setPen(colours.color(QPalette::PlaceholderText));
    if (page_.words.empty() && footer().isEmpty()) {
        painter.drawText(visible.adjusted(2 * gridStep, 0, -2 * gridStep, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, emptyText_());
    }
    painter.drawText(QRect(0, page_.height, visible.width(), 2 * fontMetrics().height()), Qt::AlignCenter,
                     footer());
}

void NotationView::paintMove(QPainter& painter, const TreeWord& word) const {
    const QPalette colours = QApplication::palette();
    const bool current = word.node == cursor_.current();
    const bool main = word.kind == TreeWord::Kind::MainMove;
    painter.save();
    if (current || word.node == pointed_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(current ? colours.highlight() : colours.button());
        painter.drawRoundedRect(word.place.adjusted(0, 1, 0, -1), 6, 6);
    }
    const int padding = main ? gridStep : treeMovePadding;
    QRect area = paintRemark(painter, word, word.place.adjusted(padding, 0, -padding, 0));

    const Mark mark = cursor_.tree().notes(word.node).mark;
    QString text = word.text + signsText(cursor_.tree().notes(word.node));
    const bool tried = cursor_.isTried(word.node);
    if (main) {
        QFont strong = font();
        strong.setWeight(tried ? QFont::Normal : QFont::DemiBold);
        painter.setFont(strong);
        text = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width());
    }
    const QColor ink = tried ? colours.color(QPalette::PlaceholderText) : colourOf(mark);
    painter.setPen(current ? colours.color(QPalette::HighlightedText) : ink);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, text);
    painter.restore();
}

QRect NotationView::paintRemark(QPainter& painter, const TreeWord& word, QRect area) const {
    if (word.kind != TreeWord::Kind::MainMove)
        return area;
    const auto found = remarks_.find(word.node);
    Remark remark = found == remarks_.end() ? Remark() : found->second;
    if (const QString time = shortTimes(cursor_.tree(), word.node); !time.isEmpty())
        remark.text = remark.text.isEmpty() ? time : time + "   " + remark.text;
    else if (found == remarks_.end())
        return area;
    const bool current = word.node == cursor_.current();
    const QColor ink =
        QApplication::palette().color(current ? QPalette::HighlightedText : QPalette::PlaceholderText);
    if (remark.colour.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(current ? ink : remark.colour);
        painter.drawEllipse(QPointF(area.right(), QRectF(area).center().y()), 3, 3);
    }
    area.setRight(area.right() - gridStep);

    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    // A long capture needs the room most, and a review's score more than the time.
    const QString move = word.text + signsText(cursor_.tree().notes(word.node)).leftJustified(2, '?');
    const int room = area.width() + gridStep - 5 * fontMetrics().horizontalAdvance(move) / 4;
    if (QFontMetrics(small).horizontalAdvance(remark.text) > room && found != remarks_.end())
        remark.text = found->second.text;
    if (QFontMetrics(small).horizontalAdvance(remark.text) > room)
        return area;
    painter.setFont(small);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, remark.text);
    return area;
}

} // namespace shashki
