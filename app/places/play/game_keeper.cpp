#include "play/game_keeper.h"

namespace shashki {

GameKeeper::GameKeeper(PlayController& controller, const QString& folder, SavedFile::Report report)
    : controller_(controller), slot_(folder, "play"),
      file_(slot_.path(), playedGameVersion, std::move(report)) {
    connect(&controller_, &PlayController::gameChanged, this, &GameKeeper::save);
    connect(&controller_, &PlayController::ticked, this, [this] {
        // A failed write is tried again at the next move, rather than reported over and over.
        if (saved_ && sinceSave_.hasExpired(3000))
            save();
    });
}

GameKeeper::~GameKeeper() {
    save();
}

bool GameKeeper::restore() {
    const QJsonObject json = file_.read();
    if (json.isEmpty())
        return false;
    saved_ = playedGameFromJson(json);
    if (!saved_) {
        file_.setAsideAsDamaged();
        return false;
    }
    controller_.restore(*saved_);
    return true;
}

void GameKeeper::save() {
    sinceSave_.start();
    PlayedGame game = controller_.snapshot();
    if (game != saved_)
        saved_ = file_.write(toJson(game)) ? std::optional(std::move(game)) : std::nullopt;
}

} // namespace shashki
