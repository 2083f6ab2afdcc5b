#pragma once

#include "collection/collection_controller.h"
#include "common/settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace shashki {

class FilterForm;
class GameListView;
class MovesView;

/// The games of the open collection: filters, what was played on the board, and the list.
class CollectionBrowser : public QWidget {
    Q_OBJECT

public:
    CollectionBrowser(CollectionController& controller, Settings& settings);

    GameListView& list() { return *list_; }
    /// Export and delete, for a menu.
    QList<QAction*> gameActions() const { return {export_, exportForSite_, delete_}; }

signals:
    /// Legal on the board.
    void moveChosen(shashki::Move move);

private:
    QBoxLayout* makeFooter();
    void setTexts();
    void showCollection();
    void showFound();
    void updateActions();
    void applyOrder();
    void exportGames(bool forLidraughts);
    void deleteGames();

    CollectionController& controller_;
    Settings& settings_;
    QString shownPath_;
    FilterForm* filters_;
    QCheckBox* followBoard_;
    MovesView* moves_;
    GameListView* list_;
    QLabel* nothingFound_;
    QLabel* unreadable_;
    QLabel* count_;
    QComboBox* order_;
    QAction* reverse_;
    QAction* export_;
    QAction* exportForSite_;
    QAction* delete_;
};

} // namespace shashki
