#include "library/my_games.h"

#include "codec/game_form.h"
#include "pdn/tag_values.h"

namespace shashki {

void listFields(Fields& fields, UnfiledGame& unfiled) {
    fields.required("game", unfiled.game);
}

MyGames::MyGames(Storage& storage, Notices& notices, Library& library)
    : storage_(storage), notices_(notices), library_(library) {
    // Another window may be filing one of them too, which does no harm.
    QStringList keys = storage.keys(UnfiledGame::prefix);
    std::ranges::reverse(keys);
    for (const QString& key : std::as_const(keys))
        if (const std::optional<UnfiledGame> unfiled = storage.get<UnfiledGame>(key))
            file(key, unfiled->game);
}

GameLink MyGames::add(GameRecord game) {
    GameLink link = library_.giveId(myGamesPath(), game);
    const QString key = UnfiledGame::prefix + uniqueKey();
    storage_.put(key, UnfiledGame{game}, [this, key, game] {
        for (const auto& [earlierKey, earlier] : std::exchange(failed_, {}))
            file(earlierKey, earlier);
        file(key, game);
    });
    return link;
}

void MyGames::file(const QString& key, const GameRecord& game) {
    library_.addOnce(myGamesPath(), game, [this, key, game](const Expected<void, PdnFileError>& filed) {
        if (filed) {
            storage_.erase(key);
            notices_.withdraw(myGamesPath());
            return;
        }
        failed_.emplace_back(key, game);
        notices_.postProblem(tr("The game is not in “My games” yet, and will be added with the "
                                "next one or at the next start. %1")
                                 .arg(describe(filed.error())),
                             myGamesPath());
    });
}

void markAsComputer(Tags& tags, Side side) {
    tags.set(std::string(playerTag(side)) + "Type", "program");
}

bool isComputer(const Tags& tags, Side side) {
    return tags.value(std::string(playerTag(side)) + "Type") == "program";
}

std::optional<Side> sideOf(const Profile& person, const Tags& tags) {
    for (const Side side : bothSides)
        if (knownValue(tags, playerTag(side)) == person.shownName())
            return side;
    return std::nullopt;
}

} // namespace shashki
