#pragma once

#include "books/book_explorer.h"
#include "books/catalogue_page.h"
#include "widgets/commands.h"

#include <QComboBox>
#include <QLabel>

namespace shashki {

/// The ballots of one table, under a choice of the tables.
class BallotPage : public CataloguePage {
    Q_OBJECT

public:
    BallotPage(BallotBox& ballots, const BookExplorer& explorer, const Settings& settings,
               const Commands& commands);

private:
    void refresh();

    const BallotBox& ballots_;
    QComboBox* tables_;
};

} // namespace shashki
