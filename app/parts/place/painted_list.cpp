#include "place/painted_list.h"

#include "widgets/long_text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace shashki {
namespace {

class PaintedRow : public QStyledItemDelegate {
public:
    explicit PaintedRow(PaintedList* list) : QStyledItemDelegate(list), list_(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered =
            option.state.testFlag(QStyle::State_MouseOver) && index.flags().testFlag(Qt::ItemIsSelectable);
        const QColor accent = QApplication::palette().color(QPalette::Active, QPalette::Highlight);
        QColor wash = accent;
        wash.setAlpha(selected ? 48 : 16);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
        painter->setBrush(selected || hovered ? QBrush(wash) : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        list_.paintRow(*painter, option.rect.adjusted(gridStep, gridStep / 2, -gridStep, -gridStep / 2),
                       index.row());
        painter->restore();
    }

private:
    const PaintedList& list_;
};

} // namespace

PaintedList::PaintedList() {
    setItemDelegate(new PaintedRow(this));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const int row = selectedRow(); row >= 0)
            emit rowSelected(row);
    });
}

int PaintedList::selectedRow() const {
    return selectedIndexes().value(0).row();
}

void PaintedList::markRow(int row) {
    const QSignalBlocker quiet(this);
    if (row < 0) {
        clearSelection();
        return;
    }
    // Qt would tell a screen reader that the row has the focus, even where the list has not.
    const QSignalBlocker unheard(hasFocus() ? nullptr : selectionModel());
    setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
    viewport()->update();
}

void PaintedList::moveSelection(int direction) {
    const int selected = selectedRow();
    const int step = selected < 0 ? 1 : direction;
    for (int row = selected + step; row >= 0 && row < count(); row += step) {
        if (item(row)->flags().testFlag(Qt::ItemIsSelectable)) {
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
            return;
        }
    }
    // A heading may stand above the first row that can be selected.
    if (step < 0)
        scrollToTop();
}

void PaintedList::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

QSize PaintedList::minimumSizeHint() const {
    return {0, 2 * (fontMetrics().height() + gridStep)};
}

QListWidgetItem* PaintedList::addRow(const QStringList& lines, int height) {
    auto* row = new QListWidgetItem;
    setLines(*row, lines);
    row->setSizeHint({0, height + gridStep});
    addItem(row);
    return row;
}

void PaintedList::setLines(QListWidgetItem& row, const QStringList& lines) {
    row.setText(joinNonEmpty(lines, "\n"));
    row.setToolTip(Qt::convertFromPlainText(row.text(), Qt::WhiteSpaceNormal));
}

void PaintedList::write(QPainter& painter, const QRect& area, const QString& text, const QColor& colour,
                        Qt::Alignment alignment) {
    painter.setPen(colour);
    painter.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter),
        withoutWordsBeyond(text.left(200).simplified(), painter.fontMetrics(), area.width(), Qt::ElideRight));
}

QColor PaintedList::textColour(bool muted) {
    return QApplication::palette().color(muted ? QPalette::PlaceholderText : QPalette::Text);
}

void PaintedList::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QListWidget::keyPressEvent(event);
    else if (currentRow() >= 0)
        emit rowEntered(currentRow());
}

void PaintedList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(textColour(true));
    painter.drawText(viewport()->rect().adjusted(gridStep, 0, -gridStep, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace shashki
