#include "collection/game_files.h"

#include "coach/exercise_pdn.h"
#include "collection/collection_panel.h"
#include "collection/file_dialogs.h"
#include "collection/game_details_dialog.h"
#include "collection/game_list_view.h"
#include "collection/opening_tag.h"
#include "collection/recent_files.h"
#include "common/captures_setting.h"
#include "pdn/game_limits.h"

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
        for (const Book* book : {shippedBooks().openings.get(), own.get()})
            if (const BookEntry* entry = book ? book->find(position) : nullptr;
                entry && !entry->name.isEmpty())
                return entry->name.text();
        return QString();
    };
}

} // namespace

GameFiles::GameFiles(AppContext& context, GameOnBoard& board) : context_(context), board_(board) {
    const auto askForFile = [this] {
        askForPdnFile(panel_, FilePurpose::Open, recent_->paths().value(0),
                      [this](const QString& path) { openFile(path); });
    };
    commands_.add(
        Menu::None,
        {{"open", QT_TR_NOOP("&Open…"), {Qt::CTRL | Qt::Key_O}, askForFile, QT_TR_NOOP("Open a file…")},
         {"my-games", QT_TR_NOOP("&My games"), {Qt::CTRL | Qt::Key_M}, [this] { openFile(myGamesPath()); }}});
    commands_.add(Menu::Game, {{},
                               {"save", QT_TR_NOOP("&Save"), {Qt::CTRL | Qt::Key_S}, [this] { save({}); }},
                               {"save-as-new",
                                QT_TR_NOOP("Save &as a new game…"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                                [this] { saveAsNew({}); }},
                               {"game-details", QT_TR_NOOP("Game &details…"), {Qt::CTRL | Qt::Key_I}, [this] {
                                    editDetails();
                                }}});
    panel_ = new CollectionPanel(controller_, context.settings, commands_.in(Menu::None));
    recent_ = new RecentFiles(context.settings, panel_);
    const auto nameOpenings = [this] {
        controller_.setOpeningNames(openingNamesWith(context_.shelf.books().own));
    };
    nameOpenings();
    context.settings.watch(capturesSetting, this,
                           [this](PdnDialect dialect) { controller_.setDialect(dialect); });
    connect(&context.shelf, &BookShelf::changed, this, nameOpenings);
    connect(&context.myGames, &MyGames::added, this, [this] {
        const QString& loading = controller_.loadingPath();
        if ((loading.isEmpty() ? controller_.collection().path() : loading) != myGamesPath())
            return;
        lastPath_ = myGamesPath();
        lastEncoding_.reset();
        if (panel_->isVisible())
            reopenLastCollection();
    });
    connect(recent_, &RecentFiles::chosen, this, &GameFiles::openFile);
    connect(panel_, &CollectionPanel::shown, this, &GameFiles::reopenLastCollection);
    connect(&panel_->browser().list(), &GameListView::gameChosen, this, &GameFiles::openGame);
    connect(&panel_->browser(), &CollectionBrowser::moveChosen, this,
            [this](Move move) { board_.play(move); });
    connect(&controller_, &CollectionController::changed, this, &GameFiles::stateChanged);
    connect(&controller_, &CollectionController::failed, this,
            [this](const QString& why) { context_.notices.postProblem(why); });
    connect(&controller_, &CollectionController::exported, this, [this](const QString& path, int games) {
        context_.notices.post(
            {tr("Exported %Ln game(s) to “%1”.", nullptr, games).arg(collectionName(path))});
    });
}

QWidget& GameFiles::panel() const {
    return *panel_;
}

QList<QAction*> GameFiles::openActions() const {
    return {commands_["open"], recent_->menuAction(), commands_["my-games"]};
}

void GameFiles::openFile(const QString& path) {
    lastPath_.clear();
    controller_.open(path, {}, [this] { showOpenedFile(); });
    emit panelWanted();
}

void GameFiles::showOpenedFile() {
    const Collection& collection = controller_.collection();
    if (collection.path() == myGamesPath())
        return;
    recent_->add(collection.path());
    if (const QString hint = badMovesHint(collection); !hint.isEmpty()) {
        context_.notices.postProblem(hint);
        return;
    }
    // A file of one game was opened for that game. Among many, the first is shown only if that
    // takes no question.
    const std::vector<SharedGame>& games = collection.games();
    if (games.size() == 1 || (!games.empty() && !games.front()->error && !board_.hasUnsavedEdits()))
        openGame(games.front());
}

void GameFiles::openGame(const SharedGame& game) {
    // It is on the board already, and saving its edits first would leave `game` out of date.
    if (board_.hasUnsavedEdits() && origin_.path == controller_.collection().path() &&
        origin_.text == game->text)
        return;
    const auto record = game->record();
    if (record)
        putOnBoard(game, *record);
    else if (const auto part = record.error().readablePart)
        offerReadablePart(describe(record.error()), [this, game, part] { putOnBoard(game, *part); });
    else
        context_.notices.postProblem(describe(record.error()), readingTopic);
}

void GameFiles::putOnBoard(const SharedGame& game, const GameRecord& record) {
    replaceGame(record, [this, game, record, path = controller_.collection().path()] {
        const GameFinder& finder = controller_.finder();
        const auto visit = finder.followsBoard() ? game->mainLine.find(finder.board()) : std::nullopt;
        const int ply = visit ? visit->ply : 0;
        board_.open(record, game->error ? record.tree.ply(record.tree.endOfLine()) : ply);
        setOrigin({path, game->text});
        showWarnings(game->warnings);
    });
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

void GameFiles::replaceGame(const GameRecord& coming, const std::function<void()>& replace) {
    // Short notation grows when it is written, and what is on the board has to be kept for the next start.
    if (const auto fits = checkLimits(coming); !fits) {
        context_.notices.postProblem(
            tr("The game is not opened, as it could not be saved in full notation. %1")
                .arg(describeReason(fits.error())));
        return;
    }
    const auto proceed = [this, replace] {
        ++gameSerial_;
        setOrigin({});
        showWarnings({});
        replace();
    };
    if (!board_.hasUnsavedEdits()) {
        proceed();
        return;
    }
    const QString game = playersOf(board_.record().tags);
    const QString subject =
        game.isEmpty() ? tr("The game in analysis") : tr("The game “%1”").arg(game.left(100));
    askQuestion(
        panel_,
        origin_.path.isEmpty()
            ? tr("%1 has changes that are not saved in any file.").arg(subject)
            : tr("%1 has changes that are not saved in “%2”.").arg(subject, collectionName(origin_.path)),
        {{"save", tr("Save"), [this, proceed] { save(proceed); }},
         {"discard", tr("Discard"), proceed, true}});
}

QJsonObject GameFiles::state() const {
    const bool isOpen = !controller_.collection().path().isEmpty();
    const std::optional<Encoding> encoding = isOpen ? controller_.chosenEncoding() : lastEncoding_;
    return {{"collection", toStoredPath(isOpen ? controller_.collection().path() : lastPath_)},
            {"encoding", encoding ? encoding->name() : ""},
            {"gameFile", toStoredPath(origin_.path)},
            {"gameText", QString::fromStdString(origin_.text)}};
}

void GameFiles::restore(const QJsonObject& state) {
    lastPath_ = fromStoredPath(state["collection"].toString());
    lastEncoding_ = encodingFromName(state["encoding"].toString());
    setOrigin({fromStoredPath(state["gameFile"].toString()), state["gameText"].toString().toStdString()});
}

void GameFiles::reopenLastCollection() {
    if (QFile::exists(lastPath_))
        controller_.open(lastPath_, lastEncoding_, [this] { lastPath_.clear(); });
}

void GameFiles::save(const Then& then) {
    if (origin_.path.isEmpty())
        saveAsNew(then);
    else
        store(origin_, then);
}

void GameFiles::saveAsNew(const Then& then) {
    const GameRecord game = board_.record();
    auto* dialog = new GameDetailsDialog(game.tags, game.result, panel_);
    QStringList paths = QStringList{controller_.collection().path(), myGamesPath()} + recent_->paths();
    paths.removeAll(QString());
    paths.removeDuplicates();
    dialog->offerFiles(paths);
    connect(dialog, &QDialog::accepted, this, [this, dialog, then] {
        board_.setDetails(dialog->tags(), dialog->gameResult());
        const auto addTo = [this, then](const QString& path) { store({path}, then); };
        if (dialog->chosenFile().isEmpty())
            askForPdnFile(panel_, FilePurpose::AddTo, recent_->paths().value(0), addTo);
        else
            addTo(dialog->chosenFile());
    });
    dialog->open();
}

void GameFiles::store(const GameOrigin& where, const Then& then) {
    // Until a write is done the game's text in the file is not known, and a second would add a copy.
    if (isSaving_) {
        context_.notices.post({tr("The game is still being saved. Try again in a moment.")});
        return;
    }
    isSaving_ = true;
    const GameRecord game = board_.record();
    controller_.store(
        where, withOpeningTag(game, context_.shelf.books()),
        [this, game, then, serial = gameSerial_](const Expected<GameOrigin, QString>& stored) {
            isSaving_ = false;
            if (!stored)
                context_.notices.postProblem(tr("The game was not saved. %1").arg(stored.error()),
                                             savingTopic);
            if (!stored || serial != gameSerial_)
                return;
            if (stored->path != myGamesPath())
                recent_->add(stored->path);
            context_.notices.post({.text = tr("The game is saved in “%1”.").arg(collectionName(stored->path)),
                                   .topic = savingTopic});
            setOrigin(*stored);
            board_.markSaved(game);
            if (then && !board_.hasUnsavedEdits())
                then();
        });
}

void GameFiles::editDetails() {
    const GameRecord game = board_.record();
    auto* dialog = new GameDetailsDialog(game.tags, game.result, panel_);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { board_.setDetails(dialog->tags(), dialog->gameResult()); });
    dialog->open();
}

void GameFiles::setOrigin(GameOrigin origin) {
    origin_ = std::move(origin);
    panel_->browser().list().setOpenGame(origin_.text);
    emit stateChanged();
}

} // namespace shashki
