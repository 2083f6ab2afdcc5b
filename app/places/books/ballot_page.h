#pragma once

#include "books/book_explorer.h"
#include "books/books_buttons.h"
#include "books/catalogue_page.h"

#include <QComboBox>
#include <QLabel>

namespace shashki {

/// The ballots of one table, under a choice of the tables.
class BallotPage : public CataloguePage {
    Q_OBJECT

public:
    BallotPage(ChosenBallots& ballots, const BookExplorer& explorer, const Settings& settings,
               const BooksButtons& commands);

private:
    void refresh();

    const ChosenBallots& ballots_;
    QComboBox* tables_;
};

} // namespace shashki
