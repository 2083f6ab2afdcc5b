#pragma once

#include "books/books_buttons.h"
#include "library/book_shelf.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace shashki {

class DeepQueue;

/// A row that names the user's own book and has its commands, or shows how far work on it has come.
class OwnBookBar : public QWidget {
    Q_OBJECT

public:
    OwnBookBar(BookShelf& shelf, DeepQueue& deep, const BooksButtons& commands);

private:
    void refresh();

    const BookShelf& shelf_;
    const DeepQueue& deep_;
    QLabel* text_;
    QProgressBar* progress_;
    QToolButton* deepen_;
    QToolButton* import_;
    QToolButton* cancel_;
    QToolButton* stop_;
    QToolButton* more_;
};

} // namespace shashki
