#include "played_moves_view.h"

#include "language.h"
#include "theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace shashki {
namespace {

enum PlayedColumn : std::uint8_t { MoveColumn, GamesColumn, ScoreColumn, BarColumn, ColumnCount };

constexpr int shownMoveRows = 4;

/// White's wins, the draws and Black's wins, side by side in the colours of the pieces.
class ResultBar : public QStyledItemDelegate {
public:
    explicit ResultBar(QObject* owner) : QStyledItemDelegate(owner) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const auto counts = index.data(Qt::UserRole).value<QList<int>>();
        const int total = std::accumulate(counts.begin(), counts.end(), 0);
        if (total == 0)
            return;
        const QRectF bar = QRectF(option.rect).adjusted(gridStep + 0.5, 6.5, -4.5, -6.5);
        QPainterPath outline;
        outline.addRoundedRect(bar, 3, 3);
        const std::array colours{QColor(0xF4, 0xEF, 0xE4), QColor(0xA3, 0xA1, 0x9C),
                                 QColor(0x2E, 0x2B, 0x29)};
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipPath(outline, Qt::IntersectClip);
        QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
        for (int each = 0; each < counts.size(); ++each) {
            part = {part.topRight(), QSizeF(bar.width() * counts[each] / total, bar.height())};
            painter->fillRect(part, colours[each]);
        }
        painter->setClipping(false);
        painter->strokePath(outline, colours[1]);
        painter->restore();
    }
};

} // namespace

PlayedMovesView::PlayedMovesView() {
    setColumnCount(ColumnCount);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setItemDelegateForColumn(BarColumn, new ResultBar(this));
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(BarColumn, QHeaderView::Stretch);
    header()->setSectionsMovable(false);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Moves played in this position"));
        setHeaderLabels({tr("Move"), tr("Games"), tr("Score"), {}});
        headerItem()->setToolTip(ScoreColumn, tr("For the side that made the move"));
    });
    const auto choose = [this](const QModelIndex& index) { emit rowChosen(index.row()); };
    connect(this, &QTreeWidget::clicked, this, choose);
}

void PlayedMovesView::showMoves(const Position& position, const std::vector<PlayedMove>& moves,
                                Notation notation) {
    clear();
    for (const auto& [move, tally] : moves) {
        const std::optional<double> score = tally.score(position.toMove());
        auto* row =
            new QTreeWidgetItem(this, {QString::fromStdString(moveText(position, move, notation)),
                                       QLocale().toString(tally.games),
                                       score ? QString::number(qRound(100 * *score)) + '%' : QString()});
        const QList<int> counts{tally.wins[Side::White], tally.draws, tally.wins[Side::Black]};
        const QString words =
            tr("White wins: %1, draws: %2, Black wins: %3").arg(counts[0]).arg(counts[1]).arg(counts[2]);
        row->setTextAlignment(GamesColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setTextAlignment(ScoreColumn, Qt::AlignRight | Qt::AlignVCenter);
        row->setData(BarColumn, Qt::UserRole, QVariant::fromValue(counts));
        row->setData(BarColumn, Qt::AccessibleTextRole, words);
        row->setToolTip(BarColumn, words);
        row->setSizeHint(BarColumn, {0, fontMetrics().height() + gridStep});
    }
}

/// The same however many moves there are, so that the list below stays still.
QSize PlayedMovesView::sizeHint() const {
    return {0, header()->sizeHint().height() + shownMoveRows * (fontMetrics().height() + gridStep)};
}

} // namespace shashki
