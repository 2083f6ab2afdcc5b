#pragma once

#include <QAction>

namespace shashki {

/// The commands of Books that its panel has buttons for.
struct BooksButtons {
    QAction* startOver = nullptr;
    QAction* playBack = nullptr;
    QAction* showTrap = nullptr;
    QAction* findTraps = nullptr;
    QAction* drawLot = nullptr;
    /// In the order of BooksTab.
    QList<QAction*> tabs;
    /// What can be done with the line in other places.
    QList<QAction*> line;
    QList<QAction*> ballotTable;
};

} // namespace shashki
