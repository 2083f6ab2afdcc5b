#include "collection/game_list_view.h"

#include "widgets/commands.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace shashki {
namespace {

/// The last is the first to go below the names.
constexpr std::array listColumns{GameOrder::White,   GameOrder::Black, GameOrder::Result, GameOrder::Accuracy,
                                 GameOrder::Errors,  GameOrder::Date,  GameOrder::Length, GameOrder::Number,
                                 GameOrder::Opening, GameOrder::Event, GameOrder::Base};
/// Between a cell's edge and its text, as the style has it.
constexpr int cellPadding = 3;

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
    setMouseTracking(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    verticalHeader()->hide();
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    for (int place = 0; const GameOrder column : listColumns)
        header->moveSection(header->visualIndex(static_cast<int>(column)), place++);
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
    linkDelay_.setSingleShot(true);
    connect(&linkDelay_, &QTimer::timeout, this, [this] {
        if (!pressedName_.isValid())
            return;
        const Side colour = bothSides[pressedName_.column()];
        emit playerChosen(games()[pressedName_.row()].player(colour), colour);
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
    hasReviews_ = std::ranges::any_of(
        games->entries, [&](GameList::Entry entry) { return games->gameOf(entry).summary().isReviewed; });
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

QMenu* GameListView::makeSortMenu() {
    QMenu* menu = makeMenu(this, [] { return tr("Sort by"); });
    QHeaderView* header = horizontalHeader();
    auto* group = new QActionGroup(menu);
    for (const GameOrder order : listColumns) {
        const int column = static_cast<int>(order);
        const auto isChosen = [header, column] { return header->sortIndicatorSection() == column; };
        addMenuCommand(
            menu, "sort-by-" + QString::number(column),
            [this, column] { return model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(); })
            .checkedIf(isChosen)
            .inGroup(group)
            .does([=] {
                const bool turns = isChosen() && header->sortIndicatorOrder() == Qt::AscendingOrder;
                header->setSortIndicator(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
            });
    }
    connect(menu, &QMenu::aboutToShow, this, [menu] { refreshCommands(menu); });
    return menu;
}

QSize GameListView::minimumSizeHint() const {
    return {0, 4 * (fontMetrics().height() + gridStep)};
}

void GameListView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

QString GameListView::textOf(int row, GameOrder column) const {
    return model_->index(row, static_cast<int>(column)).data().toString();
}

std::vector<int> GameListView::sampleRows() const {
    constexpr int most = 40;
    std::vector<int> rows;
    for (int row = games().size() - 1; row >= 0; row -= 1 + games().size() / most)
        rows.push_back(row);
    return rows;
}

int GameListView::widthWanted(GameOrder column) const {
    const bool isOfReview = column == GameOrder::Accuracy || column == GameOrder::Errors;
    if ((isOfReview && !hasReviews_) || (column == GameOrder::Base && games().bases.size() < 2))
        return 0;
    int widest = isOfReview || column <= GameOrder::Result ? 1 : 0;
    for (const int row : sampleRows())
        widest = std::max(widest, fontMetrics().horizontalAdvance(textOf(row, column)));
    const QString title =
        model_->headerData(static_cast<int>(column), Qt::Horizontal, Qt::DisplayRole).toString();
    return widest == 0
               ? 0
               : std::max(widest + 3 * gridStep / 2, fontMetrics().horizontalAdvance(title) + 3 * gridStep);
}

void GameListView::fitColumns() {
    const int names = 2 * std::max(widthWanted(GameOrder::White), widthWanted(GameOrder::Black));
    int spare = viewport()->width() - names;
    below_.clear();
    for (const GameOrder column : std::span(listColumns).subspan(2)) {
        const int wanted = widthWanted(column);
        const bool fits = wanted > 0 && (column == GameOrder::Result || (wanted <= spare && below_.empty()));
        setColumnHidden(static_cast<int>(column), !fits);
        if (fits) {
            setColumnWidth(static_cast<int>(column), wanted);
            spare -= wanted;
        } else if (wanted > 0) {
            below_.push_back(column);
        }
    }
    for (const GameOrder column : {GameOrder::White, GameOrder::Black})
        setColumnWidth(static_cast<int>(column), (names + spare) / 2);
    const std::vector<int> rows = sampleRows();
    const auto tooLong = std::ranges::count_if(rows, [this](int row) {
        return fontMetrics().horizontalAdvance(textBelow(row)) > viewport()->width() - 2 * cellPadding;
    });
    const int lines = 1 + int{!below_.empty()} + int{4 * tooLong > std::ssize(rows)};
    verticalHeader()->setDefaultSectionSize(lines * fontMetrics().height() + gridStep);
    viewport()->update();
}

/// Without a heading, a figure needs its word.
QString GameListView::textBelow(int row) const {
    QStringList parts;
    for (const GameOrder column : below_) {
        const QString text = textOf(row, column);
        if (text.isEmpty())
            continue;
        switch (column) {
        case GameOrder::Accuracy: parts << tr("accuracy %1").arg(text); break;
        case GameOrder::Errors: parts << tr("errors %1").arg(text); break;
        case GameOrder::Length: parts << tr("%n move(s)", nullptr, text.toInt()); break;
        case GameOrder::Number: parts << tr("no. %1").arg(text); break;
        default: parts << text;
        }
    }
    return parts.join(" · ");
}

void GameListView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    const int line = fontMetrics().height();
    painter.setPen(QApplication::palette().color(QPalette::PlaceholderText));
    for (int row = rowAt(0); row >= 0 && row < games().size() && rowViewportPosition(row) < height(); ++row) {
        const QRect area(cellPadding, rowViewportPosition(row) + line + gridStep / 2,
                         viewport()->width() - 2 * cellPadding, rowHeight(row) - line - gridStep);
        painter.drawText(area, Qt::TextWordWrap,
                         area.height() > line
                             ? textBelow(row)
                             : fontMetrics().elidedText(textBelow(row), Qt::ElideRight, area.width()));
    }
    if (const QRect name = nameArea(pointedName_); !name.isEmpty())
        painter.fillRect(name.left(), name.bottom(), name.width(), 1, QApplication::palette().link());
}

QRect GameListView::nameArea(const QModelIndex& index) const {
    if (!index.isValid() || index.column() >= std::ssize(bothSides) ||
        games()[index.row()].player(bothSides[index.column()]).isEmpty())
        return {};
    const QRect cell = visualRect(index);
    const QFontMetrics metrics(index.data(Qt::FontRole).value<QFont>());
    return cell & QRect(cell.left() + cellPadding, cell.top() + gridStep / 2,
                        metrics.horizontalAdvance(index.data().toString()), metrics.height());
}

void GameListView::followMouse(const QMouseEvent& mouse) {
    const QModelIndex index = indexAt(mouse.pos());
    const bool isOnName = mouse.modifiers() == Qt::NoModifier && nameArea(index).contains(mouse.pos());
    if (const QPersistentModelIndex name = isOnName ? index : QModelIndex();
        std::exchange(pointedName_, name) != name) {
        viewport()->setCursor(isOnName ? Qt::PointingHandCursor : Qt::ArrowCursor);
        viewport()->update();
    }
    if (mouse.type() == QEvent::MouseButtonRelease && pressedName_.isValid() &&
        pressedName_ == pointedName_) {
        linkDelay_.start(QApplication::doubleClickInterval());
    } else if (mouse.type() != QEvent::MouseMove) {
        linkDelay_.stop();
        const bool isClick = mouse.type() == QEvent::MouseButtonPress && mouse.button() == Qt::LeftButton;
        pressedName_ = isClick ? pointedName_ : QPersistentModelIndex();
    }
}

bool GameListView::viewportEvent(QEvent* event) {
    if (const auto* mouse = dynamic_cast<const QMouseEvent*>(event)) {
        followMouse(*mouse);
    } else if (event->type() == QEvent::Leave) {
        pointedName_ = QModelIndex();
        viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

bool GameListView::event(QEvent* event) {
    // While the list has the keyboard, these keys are its own and not the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        linkDelay_.stop();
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
