#include "collection/game_list_view.h"

#include "widgets/language.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace shashki {
namespace {

/// The rows that hold one of `games`, edited or not.
QItemSelection rowsOf(const GameList& games, const GameListModel& model) {
    std::vector<GameId> ids(games.size());
    std::ranges::transform(games.entries, ids.begin(),
                           [&](GameList::Entry entry) { return games.gameOf(entry).row().id; });
    std::ranges::sort(ids);
    QItemSelection rows;
    for (int row = 0; row < model.games().size() && !ids.empty(); ++row) {
        if (!std::ranges::binary_search(ids, model.games()[row].row().id))
            continue;
        const int top = !rows.empty() && rows.last().bottom() == row - 1 ? rows.takeLast().top() : row;
        rows.select(model.index(top, 0), model.index(row, model.columnCount({}) - 1));
    }
    return rows;
}

} // namespace

GameListView::GameListView() : model_(new GameListModel(this)) {
    setModel(model_);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + gridStep);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    for (const GameOrder column : {GameOrder::Errors, GameOrder::Accuracy})
        header->moveSection(header->visualIndex(static_cast<int>(column)),
                            static_cast<int>(GameOrder::Result) + 1);
    header->setSortIndicator(static_cast<int>(GameOrder::Number), Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    // The view would select the whole column.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder direction) {
        clearSelection();
        scrollToTop();
        emit orderChosen(static_cast<GameOrder>(column), direction);
    });
    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        areColumnsFitted_ &= !header->underMouse() || QGuiApplication::mouseButtons() == Qt::NoButton;
    });
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        const GameList::Entry entry = games().entries[index.row()];
        emit gameChosen(SharedGames(games().bases[entry.base]), entry.row);
    });
    keepTranslated(this, [this] {
        setAccessibleName(tr("Games"));
        fitColumns();
    });
}

void GameListView::setGames(const GameFinder::SharedList& games) {
    const GameList selected = selectionModel()->hasSelection() ? gamesInHand() : GameList();
    GameList current{selected.bases};
    if (!selected.isEmpty() && currentIndex().isValid())
        current.entries = {model_->games().entries[currentIndex().row()]};
    model_->setGames(games);
    setColumnHidden(static_cast<int>(GameOrder::Base), games->bases.size() < 2);
    const bool hasReviews = std::ranges::any_of(
        games->entries, [&](GameList::Entry entry) { return games->gameOf(entry).summary().isReviewed; });
    for (const GameOrder column : {GameOrder::Accuracy, GameOrder::Errors})
        setColumnHidden(static_cast<int>(column), !hasReviews);
    fitColumns();
    if (const QItemSelection row = rowsOf(current, *model_); !row.empty())
        setCurrentIndex(row.first().topLeft());
    selectionModel()->select(rowsOf(selected, *model_), QItemSelectionModel::ClearAndSelect);
}

void GameListView::setOpenGame(const GameLink& link) {
    model_->setOpenGame(link);
    viewport()->update();
}

GameList GameListView::gamesInHand() const {
    if (!selectionModel()->hasSelection())
        return games();
    // selectedRows() takes quadratic time on a large selection.
    std::vector<bool> isSelected(games().size());
    for (const QItemSelectionRange& range : selectionModel()->selection())
        std::fill(isSelected.begin() + range.top(), isSelected.begin() + range.bottom() + 1, true);
    GameList selected{games().bases};
    for (int row = 0; row < games().size(); ++row)
        if (isSelected[row])
            selected.entries.push_back(games().entries[row]);
    return selected;
}

QSize GameListView::minimumSizeHint() const {
    return {0, 4 * verticalHeader()->defaultSectionSize()};
}

void GameListView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The first four columns fill a narrow view, and the others come in as it grows.
void GameListView::fitColumns() {
    if (!areColumnsFitted_)
        return;
    const auto fit = [this](GameOrder column, int least) {
        const int index = static_cast<int>(column);
        const QString title = model_->headerData(index, Qt::Horizontal, Qt::DisplayRole).toString();
        setColumnWidth(index, std::max(least, fontMetrics().horizontalAdvance(title) + 3 * gridStep));
        return columnWidth(index);
    };
    const int digit = fontMetrics().horizontalAdvance('0');
    // In a narrow view a review's figures take the place of the date.
    const int date = fit(GameOrder::Date, 11 * digit + gridStep);
    const int review = fit(GameOrder::Accuracy, 9 * digit) + fit(GameOrder::Errors, 0);
    const int room = viewport()->width() - fit(GameOrder::Result, 0) - std::max(date, review);
    const int figures = fit(GameOrder::Length, 0) + fit(GameOrder::Number, 6 * digit + gridStep);
    const int name = 17 * digit;
    const int share = room >= 4 * name + figures ? (room - figures) / 4 : room / (room >= 3 * name ? 3 : 2);
    for (const GameOrder column :
         {GameOrder::White, GameOrder::Black, GameOrder::Event, GameOrder::Opening, GameOrder::Base})
        fit(column, share);
}

bool GameListView::event(QEvent* event) {
    // While the list has the keyboard, these keys are its own and not the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        constexpr std::array ownKeys{Qt::Key_Up,     Qt::Key_Down,  Qt::Key_PageUp, Qt::Key_PageDown,
                                     Qt::Key_Return, Qt::Key_Enter, Qt::Key_Delete};
        if (std::ranges::count(ownKeys, static_cast<QKeyEvent*>(event)->key()) > 0) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        emit deletionWanted();
        return true;
    }
    return QTableView::event(event);
}

} // namespace shashki
