#include "place/move_table.h"

#include "widgets/language.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace shashki {
namespace {

constexpr int plyRole = Qt::UserRole;
constexpr int remarkRole = Qt::UserRole + 1;

/// Draws the current move on a rounded patch, and move numbers in a quieter colour.
class MoveCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        const bool isMove = index.data(plyRole).isValid();
        const bool current = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (current || (isMove && option.state.testFlag(QStyle::State_MouseOver))) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(current ? palette.highlight() : palette.button());
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        }
        const auto plain = isMove ? QPalette::Text : QPalette::PlaceholderText;
        painter->setPen(palette.color(current ? QPalette::HighlightedText : plain));
        const QRect area = option.rect.adjusted(gridStep, 0, -gridStep / 2, 0);
        painter->drawText(
            area, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, area.width()));
        const QString remark = index.data(remarkRole).toString();
        if (option.fontMetrics.horizontalAdvance(index.data().toString() + "  " + remark) < area.width()) {
            painter->setPen(palette.color(current ? QPalette::HighlightedText : QPalette::PlaceholderText));
            painter->drawText(area.adjusted(0, 0, -gridStep / 2, 0), Qt::AlignVCenter | Qt::AlignRight,
                              remark);
        }
        painter->restore();
    }
};

} // namespace

MoveTable::MoveTable(const Settings& settings, QWidget* parent)
    : QTableWidget(0, 3, parent), settings_(settings) {
    setItemDelegate(new MoveCellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, fontMetrics().horizontalAdvance("000.") + 2 * gridStep);

    keepTranslated(this, [this] {
        setAccessibleName(tr("Moves"));
        fill();
        markCurrent();
    });
    connect(this, &QTableWidget::itemSelectionChanged, this, [this] {
        const auto chosen = selectedItems();
        if (chosen.empty())
            markCurrent();
        else if (const int ply = chosen.front()->data(plyRole).toInt(); ply != currentPly_)
            emit plyChosen(ply);
    });
}

void MoveTable::showLine(const Line& line, int currentPly, const QStringList& remarks) {
    currentPly_ = currentPly;
    if (line != line_ || remarks != remarks_) {
        line_ = line;
        remarks_ = remarks;
        fill();
    }
    markCurrent();
}

void MoveTable::setShownRows(std::optional<int> rows) {
    setMaximumHeight(rows ? *rows * verticalHeader()->defaultSectionSize() : QWIDGETSIZE_MAX);
}

QSize MoveTable::sizeHint() const {
    const QSize usual = QTableWidget::sizeHint();
    return {usual.width(), maximumHeight() < QWIDGETSIZE_MAX ? maximumHeight() : usual.height()};
}

int MoveTable::slotOfPly(int ply) const {
    return line_.start().toMove() == Side::White ? ply : ply + 1;
}

void MoveTable::fill() {
    const QSignalBlocker quiet(this);
    const auto put = [this](int row, int column, const QString& text, const QVariant& ply) {
        if (!item(row, column))
            setItem(row, column, new QTableWidgetItem);
        QTableWidgetItem* cell = item(row, column);
        cell->setText(text);
        cell->setData(plyRole, ply);
        cell->setData(remarkRole, remarks_.value(ply.toInt() - 1));
        cell->setToolTip(text.size() > 11 ? text : QString());
        cell->setFlags(ply.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    };
    const auto texts = moveTexts(line_.start(), line_.moves(), settings_.get(notationSetting));
    setRowCount(texts.empty() ? 0 : (slotOfPly(line_.plies()) + 1) / 2);
    for (int row = 0; row < rowCount(); ++row) {
        put(row, 0, QString::number(row + 1) + '.', {});
        for (const int column : {1, 2}) {
            const int ply = 2 * row + column - slotOfPly(0);
            if (ply >= 1 && ply <= line_.plies())
                put(row, column, QString::fromStdString(texts[ply - 1]), ply);
            else
                put(row, column, ply == 0 ? QStringLiteral("…") : QString(), {});
        }
    }
}

void MoveTable::markCurrent() {
    const QSignalBlocker quiet(this);
    if (currentPly_ == 0) {
        clearSelection();
        scrollToTop();
        return;
    }
    const int slot = slotOfPly(currentPly_) - 1;
    // Making the cell current would draw a screen reader away from the board.
    const QModelIndex cell = model()->index(slot / 2, 1 + slot % 2);
    selectionModel()->select(cell, QItemSelectionModel::ClearAndSelect);
    // The scroll bar would learn of new rows only later.
    updateGeometries();
    scrollTo(cell);
}

void MoveTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    markCurrent();
}

void MoveTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(QApplication::palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No moves yet"));
}

} // namespace shashki
