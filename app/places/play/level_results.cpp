#include "play/level_results.h"

namespace shashki {
namespace {

using LevelOutcome = LevelGame::Outcome;

constexpr StoredNames<LevelOutcome, 3> levelOutcomeNames{{"won", "drawn", "lost"}};

bool isEven(const PlayedGame& game) {
    const GameSetup& setup = game.setup;
    const auto& [white, black] = game.timeControls().values;
    return setup.odds == 0 && white == black && (setup.ballot || setup.hasUsualStart());
}

/// A win with help says nothing of the person's strength; a loss in spite of it does.
int leadFrom(const LevelGame& game) {
    if (game.outcome == LevelOutcome::Lost)
        return -1;
    return game.outcome == LevelOutcome::Won && !game.helped ? 1 : 0;
}

} // namespace

std::optional<LevelGame> levelGameOf(const PlayedGame& game) {
    if (!game.ending || game.setup.mode != PlayMode::AgainstComputer ||
        game.setup.strength.kind != Strength::Kind::Level || !game.hasPersonMoved() || !isEven(game))
        return std::nullopt;
    LevelGame counted{game.setup.strength.level, LevelOutcome::Drawn, game.helped};
    if (const auto winner = winnerOf(game.ending->result))
        counted.outcome = *winner == game.personSide ? LevelOutcome::Won : LevelOutcome::Lost;
    return counted;
}

LevelTally LevelResults::tally(Level level, bool helped) const {
    const auto count = [&](LevelOutcome outcome) {
        return static_cast<int>(std::ranges::count(games, LevelGame{level, outcome, helped}));
    };
    return {count(LevelOutcome::Won), count(LevelOutcome::Drawn), count(LevelOutcome::Lost)};
}

std::optional<Level> LevelResults::suggestedLevel() const {
    if (games.empty())
        return std::nullopt;
    const LevelGame& last = games.back();
    int lead = 0;
    int seen = 0;
    for (auto game = games.rbegin(); game != games.rend() && seen < 3; ++game) {
        if (game->level == last.level) {
            lead += leadFrom(*game);
            ++seen;
        }
    }
    const bool moves = leadFrom(last) > 0 ? lead >= 1 : lead <= -2;
    return levelFromNumber(numberOf(last.level) + (moves ? leadFrom(last) : 0));
}

void listFields(Fields& fields, LevelResults& results) {
    fields.required("games", results.games, [](Fields& each, LevelGame& game) {
        each.required("level", game.level, levelForm);
        each.required("outcome", game.outcome, levelOutcomeNames);
        each.required("helped", game.helped);
    });
}

} // namespace shashki
