#include "collection/game_list_view.h"

#include "common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace shashki {
namespace {

QString playersLine(const CollectedGame& game) {
    const auto name = [&](Side side) { return game.players[side].isEmpty() ? "?" : game.players[side]; };
    if (game.players != BySide<QString>())
        return name(Side::White) + " – " + name(Side::Black);
    return game.event.isEmpty() ? GameListView::tr("Unnamed game") : game.event;
}

QString detailsLine(const CollectedGame& game) {
    if (game.error)
        return describeReason(*game.error);
    QStringList parts{game.date.text(), game.players == BySide<QString>() ? "" : game.event, game.opening};
    if (!game.warnings.empty())
        parts.prepend(GameListView::tr("Has warnings"));
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString resultSign(GameResult result) {
    if (result == GameResult::Unfinished)
        return {};
    return result == GameResult::Draw ? "½–½"
                                      : QString::fromLatin1(resultText(result).data()).replace('-', u'–');
}

QStringList fullDescription(const CollectedGame& game) {
    const QString title = playersLine(game) + ' ' + resultSign(game.result);
    if (game.error)
        return {title, describe(*game.error)};
    QStringList lines{title, detailsLine(game),
                      GameListView::tr("%n move(s)", nullptr, (game.mainLine.plies() + 1) / 2)};
    if (!game.warnings.empty())
        lines << describe(game.warnings, 10);
    return lines;
}

} // namespace

class GameListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setGames(const GameFinder::Games& games) {
        beginResetModel();
        games_ = games;
        endResetModel();
    }
    void setOpenGame(const std::string& text) { openText_ = text; }

    const FoundGame& at(int row) const { return (*games_)[row]; }
    bool isOpen(int row) const { return at(row).game->text == openText_; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !games_ ? 0 : static_cast<int>(games_->size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = fullDescription(*at(index.row()).game).join('\n');
        return role == Qt::DisplayRole ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
    }

private:
    GameFinder::Games games_;
    std::string openText_;
};

namespace {

class GameRowPainter : public QStyledItemDelegate {
public:
    explicit GameRowPainter(GameListModel* model) : QStyledItemDelegate(model), model_(*model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const FoundGame& found = model_.at(index.row());
        const CollectedGame& game = *found.game;
        painter->save();
        // The view has painted a selected row in the full accent colour.
        painter->fillRect(option.rect, option.palette.base());
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            QColor wash = option.palette.color(QPalette::Active, QPalette::Highlight);
            wash.setAlpha(option.state & QStyle::State_Selected ? 48 : 16);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(wash);
            painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 6, 6);
        }
        QRect line = option.rect.adjusted(gridStep, gridStep / 2, -gridStep, -gridStep / 2);
        line.setHeight(line.height() / 2);
        QFont font = option.font;
        font.setBold(model_.isOpen(index.row()));
        painter->setFont(font);
        painter->setPen(option.palette.color(QPalette::Text));
        drawLine(*painter, line, playersLine(game), resultSign(game.result));
        painter->setFont(option.font);
        painter->setPen(game.error ? alertColour() : option.palette.color(QPalette::PlaceholderText));
        drawLine(*painter, line.translated(0, line.height()), detailsLine(game),
                 QString::number(found.number));
        painter->restore();
    }

private:
    static void drawLine(QPainter& painter, const QRect& line, const QString& left, const QString& right) {
        const QFontMetrics metrics = painter.fontMetrics();
        const int room = line.width() - metrics.horizontalAdvance(right) - gridStep;
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                         metrics.elidedText(left.left(200), Qt::ElideRight, room));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
    }

    const GameListModel& model_;
};

} // namespace

GameListView::GameListView() : model_(new GameListModel(this)) {
    setModel(model_);
    setItemDelegate(new GameRowPainter(model_));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 3 * gridStep / 2);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        const SharedGame game = model_->at(index.row()).game;
        emit gameChosen(game);
    });
}

void GameListView::setGames(const GameFinder::Games& games) {
    const SharedGame current = selectionModel()->hasSelection() && currentIndex().isValid()
                                   ? model_->at(currentIndex().row()).game
                                   : nullptr;
    model_->setGames(games);
    const auto kept = std::ranges::find(*games, current, &FoundGame::game);
    if (kept != games->end())
        setCurrentIndex(model_->index(static_cast<int>(kept - games->begin())));
}

void GameListView::setOpenGame(const std::string& text) {
    model_->setOpenGame(text);
    viewport()->update();
}

std::vector<SharedGame> GameListView::selectedGames() const {
    // selectedRows() takes quadratic time on a large selection.
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    std::vector<SharedGame> games;
    games.reserve(rows.size());
    for (const int row : rows)
        games.push_back(model_->at(row).game);
    return games;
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
