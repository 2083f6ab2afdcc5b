#include "library/library.h"

#include "bases/collection.h"
#include "pdn/strict_reader.h"
#include "state/captures_setting.h"

namespace shashki {

GameLink Library::giveId(const QString& path, GameRecord& game) const {
    const GameId id = addIdTag(game.tags);
    const auto listed = readPdn(writePdn(game));
    const auto filed = listed ? storedGame(*listed, settings_.get(capturesSetting)) : listed.error();
    return {path, id, digestOf(filed ? filed->text : std::string())};
}

void Library::addOnce(const QString& path, const GameRecord& game, const OnWritten& onDone) {
    writes_.queue(
        [path, game, dialect = settings_.get(capturesSetting)](const Task& /*task*/) {
            const auto added = appendGame(path, game, IfPresent::Skip, dialect);
            return added ? Expected<void, PdnFileError>() : added.error();
        },
        onDone);
}

} // namespace shashki
