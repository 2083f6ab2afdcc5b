#include "collection/game_browser.h"

#include "widgets/controls.h"
#include "widgets/language.h"

namespace shashki {

GameBrowser::GameBrowser(GameFinder& finder, Settings& settings, QWidget* moreButton)
    : finder_(finder), filters_(new FilterForm(settings)), followBoard_(new QCheckBox),
      list_(new GameListView), nothingFound_(makeLabel("muted")), count_(makeOneLineLabel("muted")) {
    followBoard_->setObjectName("follow-board");
    followBoard_->setFocusPolicy(Qt::TabFocus);
    nothingFound_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(list_->viewport()))->addWidget(nothingFound_);
    count_->setObjectName("count");
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    makeColumn(
        this, {filters_, {list_, 1}, makeRow(nullptr, {followBoard_, {count_, 1}, moreButton}, gridStep / 2)},
        gridStep / 2);

    connect(filters_, &FilterForm::changed, this, [this] { finder_.setFilter(filters_->filter()); });
    filters_->remember();
    connect(filters_, &FilterForm::changed, this, [this] {
        // A game that cannot be read reaches no position.
        if (filters_->filter().onlyUnreadable)
            followBoard_->setChecked(false);
    });
    connect(followBoard_, &QCheckBox::toggled, &finder, &GameFinder::setFollowsBoard);
    connect(list_, &GameListView::orderChosen, &finder, &GameFinder::setOrder);
    connect(&finder, &GameFinder::foundChanged, this, &GameBrowser::showFound);
    keepTranslated(this, [this] {
        followBoard_->setText(tr("With this position"));
        followBoard_->setToolTip(tr("Only the games that reach the position on the board"));
        showFound();
    });
}

void GameBrowser::showFound() {
    const GameFinder::SharedList& games = finder_.found();
    const int found = games->size();
    int all = 0;
    for (const SharedGames& base : games->bases)
        all += base->size();
    const bool isOtherBase =
        !std::ranges::equal(list_->games().bases, games->bases, {}, &GameTable::path, &GameTable::path);
    list_->setGames(games);
    if (isOtherBase)
        list_->scrollToTop();
    count_->setText(found == all ? tr("%Ln game(s)", nullptr, all) : tr("%L1 of %L2").arg(found).arg(all));
    if (games->bases.empty())
        nothingFound_->setText(tr("The file has not been read yet, or is out of reach."));
    else
        nothingFound_->setText(all == 0 ? tr("There are no games here yet.") : tr("No game fits."));
    nothingFound_->setVisible(found == 0);
}

} // namespace shashki
