#include "collection/list_commands.h"

#include "bases/copying.h"
#include "coach/review_notes.h"
#include "collection/encoding_notices.h"
#include "collection/result_names.h"
#include "game/tree_edits.h"
#include "pdn/game_limits.h"
#include "printed/game_parser.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/long_text.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// More would pass the limit of one game.
constexpr int mostMergedGames = 2000;

struct Merged {
    GameTree tree;
    int leftOut = 0;
};

std::vector<GameId> idsIn(const GameList& games, int base) {
    std::vector<GameId> ids;
    for (const GameList::Entry entry : games.entries)
        if (entry.base == base)
            ids.push_back(games.gameOf(entry).row().id);
    return ids;
}

QStringList pathsOf(const GameList& games) {
    QStringList paths;
    for (int base = 0; base < std::ssize(games.bases); ++base)
        if (std::ranges::count(games.entries, base, &GameList::Entry::base) > 0)
            paths << games.bases[base]->path;
    return paths;
}

/// “a.pdn”, “b.pdn”
QString filesOf(const GameList& games) {
    QStringList names;
    for (const QString& path : pathsOf(games))
        names << ListCommands::tr("“%1”").arg(baseName(path));
    return names.join(", ");
}

/// Each game's last move says whose it was.
Merged mergedTree(const GameList& games, const Position& start) {
    Merged merged{GameTree(start), games.size()};
    // A game whose text cannot be had is left out like one that cannot be read.
    std::ignore = games.readTexts([&](const BaseGame& game, std::string_view text) {
        if (auto record = parseGame(text); record && record->tree.start() == start) {
            removeReview(record->tree);
            addToComment(merged.tree, graft(merged.tree, NodeId::Root, record->tree),
                         gameCaption(game).toStdString());
            --merged.leftOut;
        }
        return true;
    });
    return merged;
}

} // namespace

ListCommands::ListCommands(AppContext& context, GameFinder& finder, GameTabs& tabs, GameListView& list)
    : context_(context), library_(context.library), finder_(finder), tabs_(tabs), list_(list),
      targets_(makeMenu(&list, [] { return tr("Copy to"); })), batch_(context, tabs) {
    const auto forGames = [this](const char* name, const char* text) -> Command& {
        return commands_.add(name, text).enabledIf([this] { return !list_.games().isEmpty(); });
    };
    commands_.append({list.makeSortMenu()->menuAction(), nullptr, targets_->menuAction()});
    forGames("merge-games", QT_TR_NOOP("Merge into one tree")).does([this] { merge(false); });
    forGames("merge-into-game", QT_TR_NOOP("Merge into the game on the board")).does([this] { merge(true); });
    forGames("review-games", QT_TR_NOOP("Review…")).does([this] { askToReview(); });
    for (const Side side : bothSides) {
        const auto name = [this, side] {
            const int row = list_.currentIndex().row();
            return row >= 0 && row < list_.games().size() ? list_.games()[row].player(side) : QString();
        };
        commands_
            .add(side == Side::White ? "white-players-page" : "black-players-page",
                 side == Side::White ? QT_TR_NOOP("Prepare against the player of White")
                                     : QT_TR_NOOP("Prepare against the player of Black"))
            .enabledIf([name] { return !name().isEmpty(); })
            .does([this, name, side] { emit list_.playerChosen(name(), side); });
    }
    commands_.addSeparator();
    forGames("export-games", QT_TR_NOOP("Export…")).does([this] { askToExport(library_.dialect()); });
    forGames("export-lidraughts", QT_TR_NOOP("Export for lidraughts…")).does([this] {
        askToExport(PdnDialect::Lidraughts);
    });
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
    targets_->setEnabled(!list_.games().isEmpty());
    refreshCommands(this);
}

void ListCommands::listTargets() {
    const auto copy = [this](const QString& path) {
        askBeforeRecoding(library_, &list_, path, [this, path] { copyTo(path); });
    };
    QStringList paths = library_.targets();
    paths.removeAll(finder_.shownPath());
    targets_->clear();
    for (const QString& path : std::as_const(paths))
        targets_->addAction(baseName(path).replace('&', "&&"), this, [copy, path] { copy(path); });
    targets_->addAction(tr("Another file…"), this, [this, copy] {
        askForPdnFile(&list_, FilePurpose::AddTo, finder_.shownPath(), copy);
    });
}

void ListCommands::copyTo(const QString& path) {
    const GameList games = list_.gamesInHand();
    const auto added = std::make_shared<int>();
    const auto edit = [games, added](TableDraft& draft) {
        auto done = addWithoutDoubles(draft, games);
        *added = draft.size() - draft.before().size();
        return done;
    };
    library_.write(path, edit, this, [this, path, added, all = games.size()](const Base::Outcome& written) {
        if (!written) {
            fail(tr("Nothing was copied. %1"), written.error());
            return;
        }
        const int doubles = all - *added;
        context_.notices.post(
            {tr("Copied %Ln game(s) to “%1”.", nullptr, *added).arg(baseName(path)) +
             (doubles > 0 ? ' ' + tr("Skipped %Ln double(s).", nullptr, doubles) : QString())});
    });
}

void ListCommands::fail(const QString& sentence, const PdnFileError& error) {
    context_.notices.postProblem(sentence.arg(describe(error)));
    if (error.reason == PdnFileError::Reason::IndexDamaged)
        library_.outdate(error.path);
}

void ListCommands::merge(bool intoShownGame) {
    const GameList games = list_.gamesInHand();
    if (games.size() > mostMergedGames) {
        context_.notices.postProblem(
            tr("At most %L1 games can be merged. Select some, or narrow the search.").arg(mostMergedGames));
        return;
    }
    const Position start =
        intoShownGame ? tabs_.document().record().tree.start() : GameLines().of(games[0]).start();
    const auto take = [this, intoShownGame, id = tabs_.shownId(), all = games.size()](const Merged& merged) {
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
    const GameList games = list_.gamesInHand();
    qint64 plies = 0;
    for (int index = 0; index < games.size(); ++index)
        plies += games[index].summary().plies;
    QStringList times;
    std::vector<OfferedAnswer> answers;
    for (const ReviewEffort effort : allReviewEfforts) {
        times << effortName(effort) + ": " + reviewTimeText(effort, plies);
        answers.push_back({std::array{"quick", "normal", "deep"}[answers.size()], effortName(effort),
                           [this, games, effort] { batch_.start(games, reviewOptionsFor(effort)); }});
    }
    askQuestion(
        &list_,
        tr("Review %Ln game(s), and write the notes into %1? Your own notes stay.", nullptr, games.size())
                .arg(filesOf(games)) +
            (times.join('\n') + "\n\n" + recodingOf(library_, pathsOf(games))).trimmed().prepend("\n\n"),
        answers);
}

void ListCommands::askToExport(PdnDialect dialect) {
    askForPdnFile(&list_, FilePurpose::Export, finder_.shownPath(),
                  [this, games = list_.gamesInHand(), dialect](const QString& path) {
                      exportTo(path, games, dialect);
                  });
}

void ListCommands::exportTo(const QString& path, const GameList& games, PdnDialect dialect) {
    // To QFileInfo, all files that do not exist are equal.
    const auto isTarget = [target = QFileInfo(path)](const Library::OpenBase& base) {
        return QFileInfo(base.path) == target;
    };
    if (QFileInfo::exists(path) && std::ranges::any_of(library_.bases(), isTarget)) {
        context_.notices.postProblem(
            tr("Exporting into %1 would wipe out its other games. Choose another file.").arg(baseName(path)));
        return;
    }
    constexpr int mostForLidraughts = 50 * lidraughtsGamesInFile;
    const bool isSplit = dialect == PdnDialect::Lidraughts && games.size() > lidraughtsGamesInFile;
    if (isSplit && games.size() > mostForLidraughts) {
        context_.notices.postProblem(
            tr("At most %L1 games can be exported for lidraughts. Select some, or narrow the search.")
                .arg(mostForLidraughts));
        return;
    }
    library_.exportTo(
        path, games, dialect, this, [this, path, isSplit, count = games.size()](const auto& written) {
            if (written && isSplit)
                context_.notices.post({tr("Lidraughts imports %1 games at a time, so the export is in the "
                                          "files from “%2” to “%3”.")
                                           .arg(QString::number(lidraughtsGamesInFile), baseName(path),
                                                baseName(exportPartPath(path, count)))});
            else if (written)
                context_.notices.post(
                    {tr("Exported %Ln game(s) to “%1”.", nullptr, count).arg(baseName(path))});
            else
                fail("%1", written.error());
        });
}

void ListCommands::removeFrom(const QString& path, const std::vector<GameId>& games) {
    const auto removed = std::make_shared<int>();
    const auto edit = [games, removed](TableDraft& draft) {
        draft.remove(games);
        *removed = draft.before().size() - draft.size();
        return Expected<void, PdnFileError>();
    };
    const auto all = static_cast<int>(games.size());
    library_.write(path, edit, this, [this, path, removed, all](const Base::Outcome& written) {
        if (!written)
            fail(tr("Nothing was deleted. %1"), written.error());
        else if (*removed < all)
            context_.notices.postProblem(
                tr("%Ln game(s) could not be found in “%1”, which has been changed elsewhere.", nullptr,
                   all - *removed)
                    .arg(baseName(path)));
    });
}

void ListCommands::askToDelete() {
    const GameList games = list_.gamesInHand();
    const auto remove = [this, games] {
        for (int base = 0; base < std::ssize(games.bases); ++base)
            if (const std::vector<GameId> ids = idsIn(games, base); !ids.empty())
                removeFrom(games.bases[base]->path, ids);
    };
    const QString caption = games.size() == 1 ? gameCaption(games[0]).left(200) : QString();
    askQuestion(
        &list_,
        (tr("Delete %Ln game(s) from %1? This cannot be undone.", nullptr, games.size()).arg(filesOf(games)) +
         "\n\n" + joinNonEmpty({caption, recodingOf(library_, pathsOf(games))}, "\n\n"))
            .trimmed(),
        {{"delete", tr("Delete"), remove, true}});
}

} // namespace shashki
