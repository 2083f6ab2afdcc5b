#include "collection/game_files.h"

#include "collection/collection_panel.h"
#include "collection/game_details_dialog.h"
#include "collection/opening_tag.h"
#include "collection/recent_files.h"
#include "exercises/exercise_pdn.h"
#include "pdn/game_limits.h"
#include "state/captures_setting.h"
#include "widgets/file_dialogs.h"

#include <QJsonArray>

namespace shashki {
namespace {

constexpr const char* savingTopic = "save-game";
constexpr const char* readingTopic = "read-game";

QString badMovesHint(const Collection& collection) {
    const auto illegal = std::ranges::count_if(collection.games(), [](const SharedGame& game) {
        return game->error && game->error->reason == PdnError::Reason::BadMove;
    });
    return otherRulesHint(static_cast<int>(collection.games().size()), static_cast<int>(illegal));
}

/// A file may be opened before the shelf is ready, so the thread that reads it waits for the names.
OpeningNames openingNamesWith(const SharedBook& own) {
    return [own](const Position& position) {
        return BookSet{shippedBooks().openings, nullptr, own}.openingAt(position).text();
    };
}

} // namespace

GameFiles::GameFiles(AppContext& context, GameTabs& tabs) : context_(context), tabs_(tabs) {
    listCommands();
    panel_ = new CollectionPanel(context, controller_, tabs, opening_.actions());
    recent_ = new RecentFiles(context.settings, panel_);
    const auto nameOpenings = [this] {
        controller_.setOpeningNames(openingNamesWith(context_.shelf.books().own));
    };
    nameOpenings();
    context.settings.watch(capturesSetting, this,
                           [this](PdnDialect dialect) { controller_.setDialect(dialect); });
    connect(&context.shelf, &BookShelf::changed, this, nameOpenings);
    connect(&context.myGames, &MyGames::added, this, [this] {
        controller_.outdate(myGamesPath());
        setInSight(isInSight_);
    });
    connect(recent_, &RecentFiles::chosen, this, &GameFiles::openFile);
    connect(&tabs_.document(), &GameDocument::opened, this, [this] { showWarnings({}); });
    connect(&tabs_, &GameTabs::changed, this, [this] {
        panel_->browser().list().setOpenGame(tabs_.origin(tabs_.shownIndex()));
        panel_->browser().filters().setBoard(tabs_.document().position());
        controller_.finder().setBoard(tabs_.document().position());
    });
    connect(&panel_->browser().list(), &GameListView::gameChosen, this, &GameFiles::openListed);
    connect(&controller_, &CollectionController::failed, this,
            [this](const QString& why) { context_.notices.postProblem(why); });
    connect(&controller_, &CollectionController::succeeded, this,
            [this](const QString& what) { context_.notices.post({what}); });
}

void GameFiles::listCommands() {
    opening_.add("open", QT_TR_NOOP("&Open…"), {Qt::CTRL | Qt::Key_O})
        .shortly(QT_TR_NOOP("Open a file…"))
        .does([this] {
            askForPdnFile(panel_, FilePurpose::Open, recent_->paths().value(0),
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

QList<QAction*> GameFiles::openActions() const {
    return {opening_.actions().front(), recent_->menuAction(), opening_.actions().back()};
}

void GameFiles::openFile(const QString& path) {
    controller_.open(path, {}, [this] {
        const QString opened = controller_.shownPath();
        const std::vector<SharedGame>& games = controller_.collectionOf(opened)->games();
        const auto first = games.empty() ? GameRecord() : games.front()->record();
        if (!first || !isHomework(*first)) {
            showOpenedFile();
            return;
        }
        recent_->add(opened);
        controller_.close(opened);
        emit homeworkOpened(opened);
    });
    emit panelWanted();
}

void GameFiles::openAsBase(const QString& path) {
    controller_.open(path, {}, [this] { showOpenedFile(); });
    emit panelWanted();
}

void GameFiles::setInSight(bool inSight) {
    isInSight_ = inSight;
    if (inSight)
        controller_.readDue();
}

void GameFiles::showOpenedFile() {
    const Collection& collection = *controller_.collectionOf(controller_.shownPath());
    if (collection.path() == myGamesPath())
        return;
    recent_->add(collection.path());
    if (const QString hint = badMovesHint(collection); !hint.isEmpty()) {
        context_.notices.postProblem(hint);
        return;
    }
    // A file of one game was opened for that game. Among many, the first is shown only on an empty board.
    const std::vector<SharedGame>& games = collection.games();
    if (games.size() == 1 || (!games.empty() && !games.front()->error && tabs_.isBlank()))
        openListed(games.front(), collection.path());
}

void GameFiles::openListed(const SharedGame& game, const QString& path) {
    const auto putOnBoard = [this, game, path](const GameRecord& record) {
        const int ply = game->error ? record.tree.ply(record.tree.endOfLine())
                                    : controller_.finder().plyOfInterest(*game);
        if (openGame(record, ply, {path, game->text}))
            showWarnings(game->warnings);
    };
    const auto record = game->record();
    if (record)
        putOnBoard(*record);
    else if (const auto part = record.error().readablePart)
        offerReadablePart(describe(record.error()), [putOnBoard, part] { putOnBoard(*part); });
    else
        context_.notices.postProblem(describe(record.error()), readingTopic);
}

bool GameFiles::openGame(const GameRecord& game, int ply, const GameOrigin& origin) {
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
        context_.notices.postProblem(describe(warnings), readingTopic);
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
                       : tr("%1 has changes that are not saved in “%2”.").arg(subject, collectionName(path)),
        {{"save", tr("Save"), [this, close] { save(close); }}, {"discard", tr("Discard"), close, true}});
}

QJsonObject GameFiles::state() const {
    QJsonArray bases;
    for (const CollectionController::Base& base : controller_.bases())
        bases << QJsonObject{{"path", toStoredPath(base.path)},
                             {"encoding", base.encoding ? base.encoding->name() : ""}};
    return {{"bases", bases}, {"shown", toStoredPath(controller_.shownPath())}};
}

void GameFiles::restore(const QJsonObject& state) {
    std::vector<CollectionController::Base> bases;
    for (const auto& entry : state["bases"].toArray()) {
        const QJsonValue base = entry;
        const QString path = fromStoredPath(base["path"].toString());
        if (!path.isEmpty() && std::ranges::count(bases, path, &CollectionController::Base::path) == 0)
            bases.push_back({path, encodingFromName(base["encoding"].toString())});
    }
    controller_.restore(std::move(bases), fromStoredPath(state["shown"].toString()));
}

void GameFiles::save(const Then& then) {
    if (const GameOrigin origin = tabs_.origin(tabs_.shownIndex()); origin.path.isEmpty())
        saveAsNew(then);
    else
        store(origin, then);
}

void GameFiles::saveAsNew(const Then& then) {
    const auto addTo = [this, then, id = tabs_.shownId()](const QString& path) {
        if (comeBackTo(id))
            store({path}, then);
    };
    QStringList paths = controller_.targets() + recent_->paths();
    paths.removeDuplicates();
    editDetails(paths, [this, addTo](const QString& chosen) {
        if (chosen.isEmpty())
            askForPdnFile(panel_, FilePurpose::AddTo, recent_->paths().value(0), addTo);
        else
            addTo(chosen);
    });
}

void GameFiles::store(const GameOrigin& where, const Then& then) {
    const GameTabs::Id id = tabs_.shownId();
    if (!beingSaved_.insert(id).second) {
        context_.notices.post({tr("The game is still being saved. Try again in a moment.")});
        return;
    }
    const GameRecord game = tabs_.document().record();
    const auto finish = [this, game, then, id](const Expected<GameOrigin, QString>& stored) {
        beingSaved_.erase(id);
        if (!stored) {
            context_.notices.postProblem(tr("The game was not saved. %1").arg(stored.error()), savingTopic);
            return;
        }
        if (stored->path != myGamesPath())
            recent_->add(stored->path);
        context_.notices.post({.text = tr("The game is saved in “%1”.").arg(collectionName(stored->path)),
                               .topic = savingTopic});
        const std::optional<int> index = tabs_.indexOf(id);
        if (index)
            tabs_.markSaved(*index, game, *stored);
        if (index && then && !tabs_.contents(*index).isModified)
            then();
    };
    controller_.store(where, withOpeningTag(game, context_.shelf.books()), CollectionController::IfGone::Add,
                      finish);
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
