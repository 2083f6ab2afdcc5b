#include "collection/game_files.h"

#include "collection/bases_panel.h"
#include "collection/encoding_notices.h"
#include "collection/game_details_dialog.h"
#include "collection/opening_tag.h"
#include "exercises/exercise_pdn.h"
#include "pdn/game_limits.h"
#include "state/file_settings.h"
#include "widgets/file_dialogs.h"

#include <QDir>
#include <QJsonArray>

namespace shashki {
namespace {

constexpr int mostRecentFiles = 8;
constexpr const char* savingTopic = "save-game";
constexpr const char* readingTopic = "read-game";

} // namespace

GameFiles::GameFiles(AppContext& context, GameTabs& tabs)
    : context_(context), tabs_(tabs), library_(context.library), finder_(library_) {
    listCommands();
    panel_ = new BasesPanel(context, finder_, tabs, opening_.actions());
    recent_ = makeMenu(panel_, [] { return tr("Open &recent"); });
    context.settings.watch(recentFilesSetting, this,
                           [this](const QStringList& /*paths*/) { listRecentFiles(); });
    keepTranslated(this, [this] { library_.renameOpenings(); });
    connect(&library_, &Library::gamesChanged, &tabs, &GameTabs::relink);
    connect(&tabs_.document(), &GameDocument::opened, this, [this] { showWarnings({}); });
    connect(&tabs_, &GameTabs::changed, this, [this] {
        panel_->browser().list().setOpenGame(tabs_.origin(tabs_.shownIndex()));
        panel_->browser().filters().setBoard(tabs_.document().position());
        finder_.setBoard(tabs_.document().position());
    });
    connect(&panel_->browser().list(), &GameListView::gameChosen, this, &GameFiles::openListed);
}

void GameFiles::listCommands() {
    opening_.add("open", QT_TR_NOOP("&Open…"), {Qt::CTRL | Qt::Key_O})
        .shortly(QT_TR_NOOP("Open a file…"))
        .does([this] {
            askForPdnFile(panel_, FilePurpose::Open, recentFiles().value(0),
                          [this](const QString& path) { openFile(path); });
        });
    opening_.add("my-games", QT_TR_NOOP("&My games"), {Qt::CTRL | Qt::Key_M}).does([this] {
        openFile(myGamesPath());
    });
    saving_.addSeparator();
    saving_.add("save", QT_TR_NOOP("&Save"), {Qt::CTRL | Qt::Key_S}).does([this] { save({}); });
    saving_.add("save-as-new", QT_TR_NOOP("Save &as a new game…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S})
        .does([this] { saveAsNew({}); });
    saving_.add("game-details", QT_TR_NOOP("Game &details…"), {Qt::CTRL | Qt::Key_I}).does([this] {
        editDetails();
    });
}

QStringList GameFiles::recentFiles() const {
    return context_.settings.get(recentFilesSetting).mid(0, mostRecentFiles);
}

void GameFiles::noteAsRecent(const QString& path) {
    QStringList latest = QStringList{path} + recentFiles();
    latest.removeDuplicates();
    context_.settings.set(recentFilesSetting, latest.mid(0, mostRecentFiles));
}

void GameFiles::listRecentFiles() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                           [this, path] { openFile(path); });
    recent_->menuAction()->setEnabled(!recent_->isEmpty());
}

QList<QAction*> GameFiles::openActions() const {
    return {opening_.actions().front(), recent_->menuAction(), opening_.actions().back()};
}

void GameFiles::openFile(const QString& path) {
    library_.open(path, {}, [this](const SharedGames& games) {
        const auto first = games->size() > 0 ? std::optional((*games)[0].read()) : std::nullopt;
        if (!first || !*first || !(*first)->game || !isHomework(*(*first)->game)) {
            showOpenedFile(games);
            return;
        }
        noteAsRecent(games->path);
        library_.close(games->path);
        emit homeworkOpened(games->path);
    });
    emit panelWanted();
}

void GameFiles::openAsBase(const QString& path) {
    library_.open(path, {}, [this](const SharedGames& games) { showOpenedFile(games); });
    emit panelWanted();
}

void GameFiles::showOpenedFile(const SharedGames& games) {
    if (games->path == myGamesPath())
        return;
    noteAsRecent(games->path);
    if (games->unreadableCount() > 0 && games->size() > 1)
        context_.notices.post(
            {.text = tr("%n game(s) could not be read", nullptr, games->unreadableCount()) + '.',
             .topic = "unreadable",
             .offer = tr("Show"),
             .onAccepted = [this] {
                 panel_->browser().filters().showOnlyUnreadable(true);
                 emit panelWanted();
             }});
    else
        context_.notices.withdraw("unreadable");
    examine(games);
}

void GameFiles::showFirstGame(const SharedGames& games) {
    if (const QString hint = otherRulesHint(games->size(), games->count(Soundness::HasIllegalMove));
        !hint.isEmpty()) {
        context_.notices.postProblem(hint);
        return;
    }
    // A file of one game was opened for that game. Among many, the first is shown only on an empty board.
    if (games->size() == 1 || (games->size() > 0 && (*games)[0].summary().isReadable() && tabs_.isBlank()))
        openListed(games, 0);
}

void GameFiles::openListed(const SharedGames& base, int row) {
    const auto entry = (*base)[row].read();
    if (!entry) {
        tellOfReading(describe(entry.error()));
        library_.outdate(base->path);
        return;
    }
    const GameLink link = (*base)[row].link();
    // Its tab may be from before somebody else changed it.
    if (const std::optional<int> tab = tabs_.indexOf(link);
        tab && tabs_.origin(*tab).text != link.text && !tabs_.contents(*tab).isModified && entry->game &&
        base == library_.gamesOf(link.path) && checkLimits(*entry->game))
        tabs_.follow(*tab, *entry->game, link);
    const auto putOnBoard = [this, link, warnings = entry->warnings](const GameRecord& record, int ply) {
        if (openGame(record, ply, link))
            showWarnings(warnings);
    };
    if (entry->game)
        putOnBoard(*entry->game, finder_.plyOfInterest((*base)[row]));
    else if (const auto part = entry->game.error().readablePart)
        offerReadablePart(describe(entry->game.error()),
                          [putOnBoard, part] { putOnBoard(*part, part->tree.ply(part->tree.endOfLine())); });
    else
        tellOfReading(describe(entry->game.error()));
}

bool GameFiles::openGame(const GameRecord& game, int ply, const GameLink& origin) {
    if (const std::optional<int> index = tabs_.indexOf(origin)) {
        tabs_.show(*index);
        return true;
    }
    // Short notation grows when it is written, and what is on the board has to be kept for the next start.
    if (const auto fits = checkLimits(game); !fits) {
        context_.notices.postProblem(
            tr("The game is not opened, as it could not be saved in full notation. %1")
                .arg(describeReason(fits.error())));
        return false;
    }
    const NodeId current = ply == 0 ? NodeId::Root : game.tree.pathTo(game.tree.endOfLine())[ply - 1];
    tabs_.open({{{game, current}, game}, origin});
    return true;
}

void GameFiles::showWarnings(const std::vector<PdnWarning>& warnings) {
    if (warnings.empty())
        context_.notices.withdraw(readingTopic);
    else
        tellOfReading(describe(warnings));
}

void GameFiles::tellOfReading(const QString& problem) {
    context_.notices.post({problem, Notice::Kind::Problem, readingTopic});
}

void GameFiles::offerReadablePart(const QString& why, const std::function<void()>& open) {
    askQuestion(panel_,
                why + "\n\n" +
                    tr("The game can be opened up to there, with the rest of its text as a comment."),
                {{"open-part", tr("Open up to there"), open}});
}

void GameFiles::closeGame(int index) {
    const auto close = [this, id = tabs_.id(index)] {
        if (const std::optional<int> now = tabs_.indexOf(id))
            tabs_.close(*now);
    };
    if (!tabs_.contents(index).isModified) {
        close();
        return;
    }
    tabs_.show(index);
    const QString game = tabs_.gameName(index);
    const QString subject = game.isEmpty() ? tr("The game on the board") : tr("The game “%1”").arg(game);
    const QString& path = tabs_.origin(index).path;
    askQuestion(
        panel_,
        path.isEmpty() ? tr("%1 has changes that are not saved in any file.").arg(subject)
                       : tr("%1 has changes that are not saved in “%2”.").arg(subject, baseName(path)),
        {{"save", tr("Save"), [this, close] { save(close); }}, {"discard", tr("Discard"), close, true}});
}

QJsonObject GameFiles::state() const {
    QJsonArray bases;
    for (const Library::OpenBase& base : library_.bases())
        bases << QJsonObject{{"path", toStoredPath(base.path)},
                             {"encoding", base.encoding ? base.encoding->name() : ""}};
    return {{"bases", bases}, {"shown", toStoredPath(finder_.shownPath())}};
}

void GameFiles::restore(const QJsonObject& state) {
    std::vector<Library::OpenBase> bases;
    for (const auto& entry : state["bases"].toArray()) {
        const QJsonValue base = entry;
        const QString path = fromStoredPath(base["path"].toString());
        if (!path.isEmpty() && std::ranges::count(bases, path, &Library::OpenBase::path) == 0)
            bases.push_back({path, encodingFromName(base["encoding"].toString())});
    }
    library_.restore(std::move(bases));
    finder_.show(fromStoredPath(state["shown"].toString()));
}

void GameFiles::save(const Then& then) {
    if (const GameLink origin = tabs_.origin(tabs_.shownIndex()); origin.path.isEmpty())
        saveAsNew(then);
    else
        store(origin, then);
}

void GameFiles::saveAsNew(const Then& then) {
    const auto addTo = [this, then, id = tabs_.shownId()](const QString& path) {
        // Whoever saves a game that has no edits wants a copy of it.
        if (comeBackTo(id))
            store({.path = path,
                   .twinsBefore = tabs_.document().isModified() ? std::optional(0) : std::nullopt},
                  then);
    };
    QStringList paths = library_.targets() + recentFiles();
    paths.removeDuplicates();
    editDetails(paths, [this, addTo](const QString& chosen) {
        if (chosen.isEmpty())
            askForPdnFile(panel_, FilePurpose::AddTo, recentFiles().value(0), addTo);
        else
            addTo(chosen);
    });
}

void GameFiles::store(const GameLink& where, const Then& then) {
    askBeforeRecoding(library_, panel_, where.path, [this, where, then, id = tabs_.shownId()] {
        if (comeBackTo(id))
            write(where, then);
    });
}

void GameFiles::write(const GameLink& where, const Then& then) {
    const GameTabs::Id id = tabs_.shownId();
    if (!beingSaved_.insert(id).second) {
        context_.notices.post({tr("The game is still being saved. Try again in a moment.")});
        return;
    }
    const GameRecord game = tabs_.document().record();
    const auto finish = [this, game, then, id](const Expected<Library::Saving, PdnFileError>& saving) {
        beingSaved_.erase(id);
        if (!saving) {
            context_.notices.postProblem(tr("The game was not saved. %1").arg(describe(saving.error())),
                                         savingTopic);
            return;
        }
        if (saving->outcome != Library::Saving::Outcome::Saved) {
            context_.notices.withdraw(savingTopic);
            askAboutConflict(id, *saving, then);
            return;
        }
        const QString& path = saving->link.path;
        if (path != myGamesPath())
            noteAsRecent(path);
        context_.notices.post(
            {.text = tr("The game is saved in “%1”.").arg(baseName(path)), .topic = savingTopic});
        const std::optional<int> index = tabs_.indexOf(id);
        if (index)
            tabs_.markSaved(*index, game, saving->link);
        if (index && then && !tabs_.contents(*index).isModified)
            then();
    };
    library_.save(where, withOpeningTag(game, context_.shelf.books()), this, finish);
}

void GameFiles::askAboutConflict(GameTabs::Id id, const Library::Saving& saving, const Then& then) {
    const auto storeAt = [this, id, then](const GameLink& where) {
        return [this, id, then, where] {
            if (comeBackTo(id))
                store(where, then);
        };
    };
    const QString& path = saving.link.path;
    std::vector<OfferedAnswer> answers{{"add-as-new", tr("Add as a new game"), storeAt({path})}};
    QString question =
        tr("The game is not saved yet: “%1” no longer has it as it was opened here. It has been "
           "deleted or changed elsewhere.");
    if (saving.outcome == Library::Saving::Outcome::GameChanged) {
        question =
            tr("The game is not saved yet: it has been changed in “%1” since it was opened here. Replacing "
               "it loses those changes.");
        answers.push_back({"replace", tr("Replace it"), storeAt(saving.link), true});
    }
    askQuestion(panel_, question.arg(baseName(path)), answers);
}

void GameFiles::editDetails(const QStringList& files, const std::function<void(const QString&)>& onChosen) {
    GameDocument& document = tabs_.document();
    auto* dialog = new GameDetailsDialog(document.record().tags, document.record().result, panel_);
    if (onChosen)
        dialog->offerFiles(files);
    connect(dialog, &QDialog::accepted, this, [this, &document, dialog, onChosen, id = tabs_.shownId()] {
        if (!comeBackTo(id))
            return;
        // The edit is not about the moves of a walk.
        document.goTo(document.contents().now.current);
        document.edit([dialog](GameRecord& game, NodeId& /*current*/) {
            game.tags = dialog->tags();
            game.result = dialog->gameResult();
        });
        if (onChosen)
            onChosen(dialog->chosenFile());
    });
    dialog->open();
}

/// While a dialog was open, a file that was being read may have opened its game.
bool GameFiles::comeBackTo(GameTabs::Id id) {
    const std::optional<int> index = tabs_.indexOf(id);
    tabs_.show(index.value_or(tabs_.shownIndex()));
    return index.has_value();
}

} // namespace shashki
