#include "collection/game_list_view.h"

#include "widgets/language.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <map>
#include <set>

namespace shashki {
namespace {

/// The rows that hold one of `games`, as it was or written anew in its place.
QItemSelection rowsOf(const GameFinder::Listing& games, const GameListModel& model) {
    std::set<SharedGame> unchanged;
    std::map<std::pair<QString, int>, SharedGame> byPlace;
    for (const auto& [game, number, base] : games.games) {
        unchanged.insert(game);
        byPlace[{games.paths[base], number}] = game;
    }
    QItemSelection rows;
    for (int row = 0; row < model.rowCount({}) && !unchanged.empty(); ++row) {
        const auto& [game, number, base] = model.listing().games[row];
        const auto old = byPlace.find({model.listing().paths[base], number});
        if (!unchanged.contains(game) && (old == byPlace.end() || !areDoubles(*old->second, *game)))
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
        const FoundGame found = listing().games[index.row()];
        emit gameChosen(found.game, QString(listing().paths[found.base]));
    });
    keepTranslated(this, [this] {
        setAccessibleName(tr("Games"));
        fitColumns();
    });
}

void GameListView::setListing(const GameFinder::SharedListing& listing) {
    const GameFinder::Listing selected =
        selectionModel()->hasSelection() ? gamesInHand() : GameFinder::Listing();
    GameFinder::Listing current{.paths = selected.paths};
    if (!selected.games.empty() && currentIndex().isValid())
        current.games = {this->listing().games[currentIndex().row()]};
    model_->setListing(listing);
    setColumnHidden(static_cast<int>(GameOrder::Base), listing->paths.size() < 2);
    if (const QItemSelection row = rowsOf(current, *model_); !row.empty())
        setCurrentIndex(row.first().topLeft());
    selectionModel()->select(rowsOf(selected, *model_), QItemSelectionModel::ClearAndSelect);
}

void GameListView::setOpenGame(const GameOrigin& origin) {
    model_->setOpenGame(origin);
    viewport()->update();
}

GameFinder::Listing GameListView::gamesInHand() const {
    if (!selectionModel()->hasSelection())
        return listing();
    // selectedRows() takes quadratic time on a large selection.
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    GameFinder::Listing selected{.paths = listing().paths};
    for (const int row : rows)
        selected.games.push_back(listing().games[row]);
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
    const int room =
        viewport()->width() - fit(GameOrder::Result, 0) - fit(GameOrder::Date, 11 * digit + gridStep);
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
