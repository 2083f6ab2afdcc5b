#include "bases/replacements.h"

#include <set>

namespace shashki {

void Replacements::add(GameLink old, std::string text) {
    if (games_.empty())
        due_.setRemainingTime(std::chrono::minutes(20));
    games_.push_back({std::move(old), std::move(text)});
}

bool Replacements::areDue() const {
    constexpr std::size_t mostWaiting = 250;
    return games_.size() >= mostWaiting || due_.hasExpired();
}

std::vector<Replacements::Game> Replacements::applyTo(TableDraft& draft) const {
    std::vector<Game> leftOut;
    std::set<int> replaced;
    for (const Game& game : games_) {
        const std::optional<int> row = draft.before().rowOf(game.old);
        if (row && draft.before()[*row].summary().text == game.old.text && replaced.insert(*row).second)
            draft.replace(*row, game.text);
        else
            leftOut.push_back(game);
    }
    return leftOut;
}

} // namespace shashki
