#include "collection/game_list_view.h"

#include "common/language.h"
#include "common/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <set>

namespace shashki {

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
    const SharedGame current = selectionModel()->hasSelection() && currentIndex().isValid()
                                   ? this->listing().games[currentIndex().row()].game
                                   : nullptr;
    model_->setListing(listing);
    setColumnHidden(static_cast<int>(GameOrder::Base), listing->paths.size() < 2);
    const auto kept = std::ranges::find(listing->games, current, &FoundGame::game);
    if (kept != listing->games.end())
        setCurrentIndex(model_->index(static_cast<int>(kept - listing->games.begin()), 0));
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
