#include "collection/collection_browser.h"

#include "collection/file_dialogs.h"
#include "collection/filter_form.h"
#include "collection/game_list_view.h"
#include "collection/moves_view.h"
#include "common/actions.h"
#include "common/controls.h"
#include "common/theme.h"
#include "wording/line_text.h"

namespace shashki {

CollectionBrowser::CollectionBrowser(CollectionController& controller, Settings& settings)
    : controller_(controller), settings_(settings), filters_(new FilterForm), followBoard_(new QCheckBox),
      moves_(new MovesView), list_(new GameListView), nothingFound_(makeLabel("muted")),
      unreadable_(new QLabel), count_(makeLabel("muted")), order_(makeComboBox()),
      reverse_(makeAction(this, {"reverse-order", [] { return tr("Reverse the order"); }},
                          [this] { applyOrder(); })),
      export_(makeAction(this, {"export-games", [] { return QString(); }}, [this] { exportGames(false); })),
      exportForSite_(makeAction(this, {"export-lidraughts", [] { return tr("Export for lidraughts…"); }},
                                [this] { exportGames(true); })),
      delete_(makeAction(this, {"delete-games", [] { return tr("Delete the selected games…"); }},
                         [this] { deleteGames(); })) {
    followBoard_->setObjectName("follow-board");
    unreadable_->setObjectName("unreadable");
    unreadable_->setWordWrap(true);
    unreadable_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    nothingFound_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(list_->viewport()))->addWidget(nothingFound_);
    // The same however many moves there are, so that the list below stays still.
    moves_->setFixedHeight(4 * (fontMetrics().height() + gridStep));
    moves_->hide();
    list_->addActions(gameActions());

    QBoxLayout* column = makeColumn(this, {});
    for (QWidget* part :
         std::initializer_list<QWidget*>{unreadable_, filters_, followBoard_, moves_, makeRule()})
        column->addWidget(part);
    column->addWidget(list_, 1);
    column->addLayout(makeFooter());

    GameFinder* finder = &controller_.finder();
    connect(filters_, &FilterForm::changed, this, [this, finder] { finder->setFilter(filters_->filter()); });
    connect(unreadable_, &QLabel::linkActivated, this, [this] {
        followBoard_->setChecked(false);
        filters_->showOnlyUnreadable();
    });
    connect(followBoard_, &QCheckBox::toggled, finder, &GameFinder::setFollowsBoard);
    connect(followBoard_, &QCheckBox::toggled, moves_, &QWidget::setVisible);
    connect(moves_, &MovesView::moveChosen, this, [this, finder](Move move) {
        // The rows are of the last position until the search for this one has ended.
        if (!finder->moves().empty())
            emit moveChosen(move);
    });
    connect(list_, &GameListView::deletionWanted, delete_, &QAction::trigger);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionBrowser::updateActions);
    connect(finder, &GameFinder::foundChanged, this, &CollectionBrowser::showFound);
    connect(&controller_, &CollectionController::changed, this, &CollectionBrowser::showCollection);
    keepTranslated(this, [this] { setTexts(); });
}

QBoxLayout* CollectionBrowser::makeFooter() {
    count_->setObjectName("count");
    count_->setWordWrap(false);
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    order_->setObjectName("order");
    order_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    order_->addItems(QStringList(static_cast<int>(GameOrder::Length) + 1, QString()));
    connect(order_, &QComboBox::currentIndexChanged, this, &CollectionBrowser::applyOrder);
    reverse_->setCheckable(true);
    QBoxLayout* row = makeRow(nullptr, {{count_, 1}, order_, makeToolButton(reverse_)}, gridStep / 2);
    return row;
}

void CollectionBrowser::setTexts() {
    followBoard_->setText(tr("Games with the position on the board"));
    list_->setAccessibleName(tr("Games"));
    moves_->setAccessibleName(tr("Moves played in this position"));
    moves_->setEmptyText(tr("No game goes on from here"));
    order_->setAccessibleName(tr("Order"));
    const QStringList orders{tr("By number"), tr("By White"), tr("By Black"),   tr("By result"),
                             tr("By date"),   tr("By event"), tr("By opening"), tr("By length")};
    for (int index = 0; index < orders.size(); ++index)
        order_->setItemText(index, orders[index]);
    showCollection();
    showFound();
}

void CollectionBrowser::showCollection() {
    const Collection& collection = controller_.collection();
    if (std::exchange(shownPath_, collection.path()) != collection.path()) {
        filters_->clear();
        list_->scrollToTop();
    }
    const int unreadable = collection.unreadableCount();
    unreadable_->setVisible(unreadable > 0);
    unreadable_->setText(
        QStringLiteral("<a href='#'>%1</a>").arg(tr("%n game(s) could not be read", nullptr, unreadable)));
}

void CollectionBrowser::showFound() {
    const GameFinder& finder = controller_.finder();
    const auto found = static_cast<int>(finder.found()->size());
    const auto all = static_cast<int>(controller_.collection().games().size());
    list_->setGames(finder.found());
    std::vector<MovesView::Row> rows;
    for (const auto& [move, tally] : finder.moves()) {
        const std::optional<double> score = tally.score(finder.board().toMove());
        rows.push_back({move, moveLabel(finder.board(), move, settings_.get(notationSetting)),
                        score ? QString::number(qRound(100 * *score)) + '%' : QString(), tally});
    }
    moves_->setRows(std::move(rows));
    count_->setText(found == all ? tr("%Ln game(s)", nullptr, all) : tr("%L1 of %L2").arg(found).arg(all));
    nothingFound_->setText(all == 0 ? tr("There are no games here yet.") : tr("No game fits."));
    nothingFound_->setVisible(found == 0);
    updateActions();
}

void CollectionBrowser::updateActions() {
    const bool selected = list_->selectionModel()->hasSelection();
    delete_->setEnabled(selected);
    export_->setEnabled(!controller_.finder().found()->empty());
    exportForSite_->setEnabled(export_->isEnabled());
    export_->setText(selected ? tr("Export the selected games…") : tr("Export the listed games…"));
}

void CollectionBrowser::applyOrder() {
    list_->clearSelection();
    list_->scrollToTop();
    controller_.finder().setOrder(static_cast<GameOrder>(order_->currentIndex()),
                                  reverse_->isChecked() ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void CollectionBrowser::exportGames(bool forLidraughts) {
    std::vector<SharedGame> games = list_->selectedGames();
    if (games.empty())
        std::ranges::transform(*controller_.finder().found(), std::back_inserter(games), &FoundGame::game);
    askForPdnFile(this, FilePurpose::Export, shownPath_, [this, games, forLidraughts](const QString& path) {
        controller_.exportTo(path, games, forLidraughts);
    });
}

void CollectionBrowser::deleteGames() {
    const std::vector<SharedGame> games = list_->selectedGames();
    askQuestion(
        this,
        tr("Delete %Ln game(s) from “%1”? This cannot be undone.", nullptr, static_cast<int>(games.size()))
            .arg(collectionName(shownPath_)),
        {{"delete", tr("Delete"), [this, games] { controller_.remove(games); }, true}});
}

} // namespace shashki
