#include "play/player_games.h"

#include "play/played_record.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

constexpr qint64 millisecondsBetweenClockSaves = 3000;

QString playerIdOf(const PlayedGame& game) {
    return game.player.value_or(Profile()).id;
}

/// Whether anybody has played in it, and it has not ended.
bool isUnderWay(const PlayedGame& game) {
    return !game.ending && game.pliesPlayed() > 0 &&
           (game.hasPersonMoved() || game.setup.mode == PlayMode::Watch);
}

} // namespace

QString KeptGame::course() const {
    const GameResult result = game.ending ? game.ending->result : GameResult::Unfinished;
    return lineText(game.line.start(), game.line.moves()) + ' ' + QString::fromLatin1(resultText(result));
}

void listFields(Fields& fields, KeptGame& kept) {
    listFields(fields, kept.game);
    fields.optional("filed", kept.filedCourse);
    listFields(fields, kept.link);
}

PlayerGames::PlayerGames(AppContext& context, PlayController& controller)
    : context_(context), controller_(controller) {
    for (const Variant variant : allVariants)
        results_[variant] = std::make_unique<ProfileValues<LevelResults>>(
            context.storage, resultsName(variant), [this] { emit resultsChanged(); });
    connect(&controller, &PlayController::gameChanged, this, &PlayerGames::save);
    connect(&context.storage, &Storage::flushing, this, &PlayerGames::save);
    connect(&context.storage, &Storage::reverted, this, [this] {
        for (const auto& [player, open] : games_)
            put(open);
    });
    connect(&controller, &PlayController::ticked, this, [this] {
        if (sinceSave_.hasExpired(millisecondsBetweenClockSaves) && !context_.storage.isFailing())
            save();
    });
    connect(&controller, &PlayController::decided, this, [this] {
        if (const std::optional<LevelGame> counted = levelGameOf(controller_.game()))
            results_[controller_.game().setup.variant()]
                ->of(context_.profiles.current())
                .change([counted](LevelResults& results) { results.games.push_back(*counted); });
    });
    connect(&controller, &PlayController::ended, this, [this] {
        save();
        file(*inHand_);
    });
    connect(&controller, &PlayController::givingWay, this, [this] {
        save();
        fileUnfinished(*inHand_);
    });
    connect(&controller, &PlayController::started, this, [this] {
        if (const PlayedGame& game = controller_.game(); !game.hasEnded && game.moves.empty())
            inHand_->kept.filedCourse.clear();
    });
    connect(&context.profiles, &Profiles::changed, this, [this] {
        controller_.seat(context_.profiles.current());
        dropRemovedPlayers();
    });
}

QString PlayerGames::resultsName(Variant variant) {
    return "results/" + variantWord(variant);
}

bool PlayerGames::resume() {
    save();
    const Profile player = context_.profiles.current();
    if (!games_.contains(player.id)) {
        std::vector<OpenGame> free = takeFreeGames();
        // A window that was opened for something else leaves an empty board, which must not hide a game.
        std::stable_partition(free.begin(), free.end(), [](const OpenGame& open) {
            return isUnderWay(open.kept.game) || open.kept.game.awaitsSecondGame();
        });
        const auto ownerOf = [](const OpenGame& open) { return playerIdOf(open.kept.game); };
        const auto own = std::ranges::find(free, player.id, ownerOf);
        games_[player.id] = own != free.end() ? *own : *std::ranges::find(free, QString(), ownerOf);
    }
    context_.storage.refresh();
    inHand_ = &games_[player.id];
    const bool hasGame = inHand_->kept.game != PlayedGame();
    controller_.restore(inHand_->kept.game);
    controller_.seat(player);
    return hasGame;
}

/// The latest first, and last a new one that is nobody's. Those of players who have been removed are dropped.
std::vector<PlayerGames::OpenGame> PlayerGames::takeFreeGames() {
    const std::vector<OpenWork> works = context_.storage.takeWork(KeptGame::prefix);
    std::vector<OpenGame> free;
    for (const OpenWork& work : works) {
        const std::optional<KeptGame> kept = context_.storage.get<KeptGame>(work.key);
        OpenGame open{work, kept.value_or(KeptGame())};
        if (open.kept.game.player && !context_.profiles.exists(playerIdOf(open.kept.game)))
            drop(open);
        else if (kept || &work == &works.back())
            free.push_back(std::move(open));
    }
    return free;
}

void PlayerGames::dropRemovedPlayers() {
    for (auto each = games_.begin(); each != games_.end();) {
        const bool stays = context_.profiles.exists(each->first);
        if (!stays)
            drop(each->second);
        each = stays ? std::next(each) : games_.erase(each);
    }
}

void PlayerGames::drop(OpenGame& open) {
    fileUnfinished(open);
    // No other window may take it up until it has gone.
    context_.storage.erase(open.work.key, [lock = open.work.lock] {});
}

bool PlayerGames::hasCounted(const PlayedGame& game) const {
    const std::vector<LevelGame>& games = results(game.setup.variant()).games;
    return game.ending && !games.empty() && levelGameOf(game) == games.back();
}

GameLink PlayerGames::filedLink() const {
    const KeptGame& kept = inHand_->kept;
    return kept.filedCourse == kept.course() ? kept.link : GameLink();
}

void PlayerGames::put(const OpenGame& open) {
    context_.storage.put(open.work.key, open.kept);
}

void PlayerGames::save() {
    sinceSave_.start();
    if (PlayedGame game = controller_.snapshot(); inHand_ && game != inHand_->kept.game) {
        inHand_->kept.game = std::move(game);
        put(*inHand_);
    }
}

void PlayerGames::file(OpenGame& open) {
    KeptGame& kept = open.kept;
    if (kept.game.line.plies() == 0 || std::exchange(kept.filedCourse, kept.course()) == kept.course())
        return;
    kept.link = context_.myGames.add(recordOf(kept.game, controller_.books()));
    put(open);
}

void PlayerGames::fileUnfinished(OpenGame& open) {
    if (!isUnderWay(open.kept.game))
        return;
    file(open);
    context_.notices.post({tr("The game that was in progress goes into “My games”.")});
}

} // namespace shashki
