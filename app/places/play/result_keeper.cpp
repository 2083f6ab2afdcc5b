#include "play/result_keeper.h"

#include <QJsonArray>

namespace shashki {

ResultKeeper::ResultKeeper(const PlayController& controller, const Profiles& profiles,
                           SavedFile::Report report)
    : profiles_(profiles), report_(std::move(report)), current_(read(profiles.current())) {
    connect(&profiles, &Profiles::switched, this, &ResultKeeper::reload);
    connect(&controller, &PlayController::decided, this, [this, &controller] { count(controller.game()); });
}

ResultKeeper::~ResultKeeper() {
    save();
}

bool ResultKeeper::hasCounted(const PlayedGame& game) const {
    return game.player && game.player->id == profiles_.current().id && !current_.games.empty() &&
           levelGameOf(game) == current_.games.back();
}

void ResultKeeper::reload() {
    current_ = read(profiles_.current());
    for (const Unsaved& each : unsaved_)
        if (each.player.id == profiles_.current().id)
            current_.games.push_back(each.game);
    emit changed();
}

void ResultKeeper::count(const PlayedGame& game) {
    const auto counted = levelGameOf(game);
    if (!counted || !game.player)
        return;
    // The id in a saved game becomes a path only if it is that of a profile.
    const auto player = std::ranges::find(profiles_.all(), game.player->id, &Profile::id);
    if (player == profiles_.all().end())
        return;
    unsaved_.push_back({*player, *counted});
    save();
    reload();
}

void ResultKeeper::save() {
    std::erase_if(unsaved_, [this](const Unsaved& each) {
        // Reading sets aside a file that makes no sense, so that nothing is added to it.
        read(each.player);
        return fileOf(each.player).update([&](QJsonObject& stored) {
            stored["games"] = stored["games"].toArray() << toJson(each.game);
        });
    });
}

SavedFile ResultKeeper::fileOf(const Profile& player) const {
    return {Profiles::pathOf(player, "results.json"), levelResultsVersion, report_};
}

LevelResults ResultKeeper::read(const Profile& player) const {
    const SavedFile file = fileOf(player);
    const auto results = levelResultsFromJson(file.read());
    if (!results)
        file.setAsideAsDamaged();
    return results.value_or(LevelResults());
}

} // namespace shashki
