#pragma once

#include <QAction>

namespace shashki {

class BooksPlace;

/// The tabs of the panel, in their order.
enum class BooksTab : std::uint8_t { Moves, Openings, Endgames, Ballots };

/// The commands of the Books place.
class BooksActions : public QObject {
    Q_OBJECT

public:
    explicit BooksActions(BooksPlace& place);

    QList<QAction*> forOwnBook() const { return {importGames, loadBook, putBookAway}; }
    QList<QAction*> forBallots() const { return {loadBallots, putBallotsAway}; }

    QAction* startOver;
    QAction* playFromHere;
    QAction* analyse;
    QAction* drill;

    QAction* importGames;
    QAction* loadBook;
    QAction* putBookAway;
    QAction* cancelImport;

    QAction* loadBallots;
    QAction* putBallotsAway;
    QAction* drawLot;

    QAction* copyPosition;
    QAction* paste;
    QAction* search;

    QAction* playBack;
    QAction* previousInList;
    QAction* nextInList;
    /// These two work in a search field too, where a letter would be typed.
    QAction* previousTab;
    QAction* nextTab;
    /// In the order of BooksTab.
    QList<QAction*> tabs;

private:
    void makeLineActions(BooksPlace& place);
    void makeFileActions(BooksPlace& place);
    void makeViewActions(BooksPlace& place);
};

} // namespace shashki
