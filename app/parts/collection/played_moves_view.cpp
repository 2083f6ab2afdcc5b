#include "collection/played_moves_view.h"

#include "collection/result_bar.h"
#include "common/language.h"
#include "common/theme.h"

#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace shashki {
namespace {

enum PlayedColumn : std::uint8_t { MoveColumn, GamesColumn, ScoreColumn, BarColumn, ColumnCount };

constexpr int shownMoveRows = 4;

class ResultBar : public QStyledItemDelegate {
public:
    explicit ResultBar(QObject* owner) : QStyledItemDelegate(owner) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        paintResultBar(*painter, option.rect.adjusted(gridStep, gridStep / 2, -gridStep / 2, -gridStep / 2),
                       index.data(Qt::UserRole).value<ResultCounts>());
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
    // Not activated(), which a click sends too on some desktops.
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(
            key, this, this,
            [this, choose] {
                if (currentIndex().isValid())
                    choose(currentIndex());
            },
            Qt::WidgetShortcut);
    }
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
        const ResultCounts counts{tally.whiteWins, tally.draws, tally.blackWins};
        const QString words = resultCountsText(counts);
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
