#pragma once

#include "collection/game_list_model.h"

#include <QTableView>

namespace shashki {

/// The games that were found, in columns that sort them. What does not fit can be scrolled to.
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

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void gameChosen(const shashki::SharedGames& base, int row);
    void orderChosen(shashki::GameOrder order, Qt::SortOrder direction);
    void deletionWanted();
    void playerChosen(const QString& name, shashki::Side colour);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    GameListModel* model_;
    /// Once the user has dragged a column's edge, the widths are theirs.
    bool areColumnsFitted_ = true;
};

} // namespace shashki
