#pragma once

#include "books/ballot_box.h"
#include "books/catalogue_page.h"
#include "common/commands.h"

#include <QLabel>
#include <QStackedWidget>

namespace shashki {

/// The ballots of the table that is loaded, or how to load one.
class BallotPage : public QStackedWidget {
    Q_OBJECT

public:
    BallotPage(const BallotBox& ballots, const Settings& settings, const Commands& commands);

    CataloguePage& catalogue() { return *catalogue_; }

private:
    void refresh();

    const BallotBox& ballots_;
    QLabel* heading_;
    QLabel* detail_;
    QLabel* source_;
    QWidget* invitation_;
    CataloguePage* catalogue_;
};

} // namespace shashki
