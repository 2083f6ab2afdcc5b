#include "play/player_games.h"

#include "play/played_record.h"
#include "wording/line_text.h"

namespace shashki {

PlayerGames::PlayerGames(AppContext& context, PlayController& controller)
    : context_(context), controller_(controller) {
    // The first release would count the games of other variants as Russian ones if they shared its file.
    for (const Variant variant : allVariants)
        results_[variant] = std::make_unique<ProfileFiles<LevelResults>>(
            context.storage,
            variant == Variant::Russian ? "results.json" : "results-" + variantWord(variant) + ".json",
            codecOf<LevelResults>(1), [this] { emit resultsChanged(); });
    connect(&controller, &PlayController::gameChanged, this, &PlayerGames::save);
    connect(&context.storage, &Storage::flushing, this, &PlayerGames::save);
    connect(&controller, &PlayController::ticked, this, [this] {
        if (sinceSave_.hasExpired(3000) && !inHand_->isFailing())
            save();
    });
    connect(&controller, &PlayController::decided, this, [this] {
        if (const std::optional<LevelGame> counted = levelGameOf(controller_.game()))
            results_[controller_.game().setup.variant()]
                ->of(context_.profiles.current())
                .change([counted](LevelResults& results) { results.games.push_back(*counted); });
    });
    connect(&controller, &PlayController::started, this, [this] { lastFiled_.reset(); });
    connect(&controller, &PlayController::ended, this, [this] { file(controller_.game()); });
    connect(&controller, &PlayController::givingWay, this, [this] { fileUnfinished(controller_.game()); });
    connect(&context.profiles, &Profiles::changed, this,
            [this] { controller_.seat(context_.profiles.current()); });
}

bool PlayerGames::resume() {
    save();
    const Profile player = context_.profiles.current();
    std::unique_ptr<Stored<PlayedGame>>& stored = games_[player.id];
    if (!stored)
        stored = claimGame();
    for (const auto& results : results_.values)
        results->of(player).refresh();
    inHand_ = stored.get();
    const bool hasGame = inHand_->value() != PlayedGame();
    controller_.restore(inHand_->value());
    controller_.seat(player);
    return hasGame;
}

/// The current player's own, or else one that is nobody's. That of a player who was removed is filed.
std::unique_ptr<Stored<PlayedGame>> PlayerGames::claimGame() {
    auto free = claimWork<PlayedGame>(context_.storage, "play", codecOf<PlayedGame>(2));
    const auto playerOf = [](const auto& game) { return game->value().player.value_or(Profile()).id; };
    for (const auto& game : free) {
        if (game->value().player &&
            std::ranges::count(context_.profiles.all(), playerOf(game), &Profile::id) == 0) {
            fileUnfinished(game->value());
            game->replace(PlayedGame());
        }
    }
    auto found = std::ranges::find(free, context_.profiles.current().id, playerOf);
    if (found == free.end())
        found = std::ranges::find(free, QString(), playerOf);
    return std::move(*found);
}

bool PlayerGames::hasCounted(const PlayedGame& game) const {
    const std::vector<LevelGame>& games = results(game.setup.variant()).games;
    return game.ending && !games.empty() && levelGameOf(game) == games.back();
}

void PlayerGames::save() {
    sinceSave_.start();
    if (PlayedGame game = controller_.snapshot(); inHand_ && game != inHand_->value())
        inHand_->replace(std::move(game));
}

void PlayerGames::file(const PlayedGame& game) {
    const GameRecord record = recordOf(game, controller_.books());
    if (game.line.plies() > 0 && std::exchange(lastFiled_, record) != record)
        context_.myGames.add(record);
}

void PlayerGames::fileUnfinished(const PlayedGame& game) {
    if (game.ending || game.pliesPlayed() == 0 ||
        (!game.hasPersonMoved() && game.setup.mode != PlayMode::Watch))
        return;
    file(game);
    context_.notices.post({tr("The game that was in progress goes into “My games”.")});
}

} // namespace shashki
