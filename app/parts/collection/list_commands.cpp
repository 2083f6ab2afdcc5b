#include "collection/list_commands.h"

#include "coach/review_notes.h"
#include "collection/result_names.h"
#include "game/tree_edits.h"
#include "pdn/game_limits.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"

namespace shashki {
namespace {

/// More would pass the limit of one game.
constexpr int mostMergedGames = 2000;

struct Merged {
    GameTree tree;
    int leftOut = 0;
};

std::vector<SharedGame> gamesOf(const GameFinder::Listing& listing, std::optional<int> base = {}) {
    std::vector<SharedGame> games;
    for (const FoundGame& found : listing.games)
        if (!base || found.base == base)
            games.push_back(found.game);
    return games;
}

/// “a.pdn”, “b.pdn”
QString filesOf(const GameFinder::Listing& listing) {
    QStringList names;
    for (int base = 0; base < listing.paths.size(); ++base)
        if (std::ranges::count(listing.games, base, &FoundGame::base) > 0)
            names << ListCommands::tr("“%1”").arg(collectionName(listing.paths[base]));
    return names.join(", ");
}

/// Each game's last move says whose it was.
Merged mergedTree(std::span<const SharedGame> games, const Position& start) {
    Merged merged{GameTree(start)};
    for (const SharedGame& game : games) {
        auto record = game->record();
        if (!record || record->tree.start() != start) {
            ++merged.leftOut;
            continue;
        }
        removeReview(record->tree);
        addToComment(merged.tree, graft(merged.tree, NodeId::Root, record->tree),
                     gameCaption(*game).toStdString());
    }
    return merged;
}

} // namespace

ListCommands::ListCommands(AppContext& context, CollectionController& controller, GameTabs& tabs,
                           GameListView& list)
    : context_(context), controller_(controller), tabs_(tabs), list_(list),
      targets_(makeMenu(&list, [] { return tr("Copy to"); })), batch_(context, controller, tabs) {
    const auto forGames = [this](const char* name, const char* text) -> Command& {
        return commands_.add(name, text).enabledIf([this] { return !list_.listing().games.empty(); });
    };
    commands_.append({targets_->menuAction()});
    forGames("merge-games", QT_TR_NOOP("Merge into one tree")).does([this] { merge(false); });
    forGames("merge-into-game", QT_TR_NOOP("Merge into the game on the board")).does([this] { merge(true); });
    forGames("review-games", QT_TR_NOOP("Review…")).does([this] { askToReview(); });
    commands_.addSeparator();
    forGames("export-games", QT_TR_NOOP("Export…")).does([this] { exportGames(false); });
    forGames("export-lidraughts", QT_TR_NOOP("Export for lidraughts…")).does([this] { exportGames(true); });
    QAction* remove = commands_.add("delete-games", QT_TR_NOOP("Delete…"))
                          .enabledIf([this] { return list_.selectionModel()->hasSelection(); })
                          .does([this] { askToDelete(); });
    targets_->setObjectName("copy-games");
    connect(targets_, &QMenu::aboutToShow, this, &ListCommands::listTargets);
    connect(&list, &GameListView::deletionWanted, remove, &QAction::trigger);
    connect(&list, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { popUpMenu(&list_, actions(), list_.viewport()->mapToGlobal(point)); });
    connect(list.selectionModel(), &QItemSelectionModel::selectionChanged, this, &ListCommands::enable);
    connect(list.model(), &QAbstractItemModel::modelReset, this, &ListCommands::enable);
    enable();
}

void ListCommands::enable() {
    targets_->setEnabled(!list_.listing().games.empty());
    refreshCommands(this);
}

void ListCommands::listTargets() {
    QStringList paths = controller_.targets();
    paths.removeAll(controller_.shownPath());
    targets_->clear();
    for (const QString& path : std::as_const(paths))
        targets_->addAction(collectionName(path).replace('&', "&&"), this, [this, path] { copyTo(path); });
    targets_->addAction(tr("Another file…"), this, [this] {
        askForPdnFile(&list_, FilePurpose::AddTo, controller_.shownPath(),
                      [this](const QString& path) { copyTo(path); });
    });
}

void ListCommands::copyTo(const QString& path) {
    controller_.copyTo(path, gamesOf(list_.gamesInHand()));
}

void ListCommands::merge(bool intoShownGame) {
    const std::vector<SharedGame> games = gamesOf(list_.gamesInHand());
    if (std::ssize(games) > mostMergedGames) {
        context_.notices.postProblem(
            tr("At most %L1 games can be merged. Select some, or narrow the search.").arg(mostMergedGames));
        return;
    }
    const Position start =
        intoShownGame ? tabs_.document().record().tree.start() : games.front()->mainLine.start();
    const auto take = [this, intoShownGame, id = tabs_.shownId(),
                       all = static_cast<int>(games.size())](const Merged& merged) {
        const GameRecord alone{
            .tags = {{"Event", tr("Tree of %Ln game(s)", nullptr, all - merged.leftOut).toStdString()}},
            .tree = merged.tree};
        if (const auto fits = checkLimits(alone); !fits) {
            context_.notices.postProblem(
                tr("The games were not merged. %1").arg(describeReason(fits.error())));
            return;
        }
        GameDocument& document = tabs_.document();
        if (intoShownGame && id == tabs_.shownId() && document.record().tree.start() == merged.tree.start())
            document.edit(
                [&](GameRecord& game, NodeId& /*current*/) { graft(game.tree, NodeId::Root, merged.tree); });
        else
            tabs_.open({{.now = {alone}, .isModified = true}});
        if (merged.leftOut > 0)
            context_.notices.postProblem(
                tr("%Ln game(s) left out, for starting from another position or being unreadable.", nullptr,
                   merged.leftOut));
    };
    merger_.replace([games, start](const Task& /*task*/) { return mergedTree(games, start); }, take);
}

void ListCommands::askToReview() {
    const GameFinder::Listing games = list_.gamesInHand();
    qint64 plies = 0;
    for (const FoundGame& found : games.games)
        plies += found.game->mainLine.plies();
    QStringList times;
    std::vector<OfferedAnswer> answers;
    for (const ReviewEffort effort : allReviewEfforts) {
        times << effortName(effort) + ": " + reviewTimeText(effort, plies);
        answers.push_back({std::array{"quick", "normal", "deep"}[answers.size()], effortName(effort),
                           [this, games, effort] { batch_.start(games, reviewOptionsFor(effort)); }});
    }
    askQuestion(&list_,
                tr("Review %Ln game(s), and write the notes into %1? Your own notes stay.", nullptr,
                   static_cast<int>(games.games.size()))
                        .arg(filesOf(games)) +
                    "\n\n" + times.join('\n'),
                answers);
}

void ListCommands::exportGames(bool forLidraughts) {
    askForPdnFile(&list_, FilePurpose::Export, controller_.shownPath(),
                  [this, games = gamesOf(list_.gamesInHand()), forLidraughts](const QString& path) {
                      controller_.exportTo(path, games, forLidraughts);
                  });
}

void ListCommands::askToDelete() {
    const GameFinder::Listing games = list_.gamesInHand();
    const auto remove = [this, games] {
        for (int base = 0; base < games.paths.size(); ++base)
            if (const std::vector<SharedGame> own = gamesOf(games, base); !own.empty())
                controller_.remove(games.paths[base], own);
    };
    const QString caption =
        games.games.size() == 1 ? gameCaption(*games.games.front().game).left(200) : QString();
    askQuestion(&list_,
                (tr("Delete %Ln game(s) from %1? This cannot be undone.", nullptr,
                    static_cast<int>(games.games.size()))
                     .arg(filesOf(games)) +
                 "\n\n" + caption)
                    .trimmed(),
                {{"delete", tr("Delete"), remove, true}});
}

} // namespace shashki
