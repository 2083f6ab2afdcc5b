#pragma once

#include "collection/game_list_model.h"

#include <QTableView>
#include <QTimer>

namespace shashki {

/// The games that were found, in columns that sort them. What has no room for a column stands below
/// the names. A player's name is a link.
class GameListView : public QTableView {
    Q_OBJECT

public:
    GameListView();

    /// The selected games stay selected where they are still listed.
    void setGames(const GameFinder::SharedList& games);
    const GameList& games() const { return model_->games(); }
    void setOpenGame(const GameLink& link);
    /// The selected games, or with none selected all that are listed.
    GameList gamesInHand() const;

    /// Offers every order, also by what is not a column now.
    QMenu* makeSortMenu();

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void gameChosen(const shashki::SharedGames& base, int row);
    void orderChosen(shashki::GameOrder order, Qt::SortOrder direction);
    void deletionWanted();
    void playerChosen(const QString& name, shashki::Side colour);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString textOf(int row, GameOrder column) const;
    /// Spread over the whole list, and with its last game, which has the longest number.
    std::vector<int> sampleRows() const;
    /// 0 for a column that has nothing to tell.
    int widthWanted(GameOrder column) const;
    void fitColumns();
    QString textBelow(int row) const;
    /// Where the player's name is written in a cell; empty if it has none.
    QRect nameArea(const QModelIndex& index) const;
    void followMouse(const QMouseEvent& mouse);

    GameListModel* model_;
    std::vector<GameOrder> below_;
    bool hasReviews_ = false;
    QPersistentModelIndex pointedName_;
    QPersistentModelIndex pressedName_;
    /// A click on a name waits to see whether it is half of a double click, which opens the game.
    QTimer linkDelay_;
};

} // namespace shashki
