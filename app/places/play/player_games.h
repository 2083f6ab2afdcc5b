#pragma once

#include "place/app_context.h"
#include "play/level_results.h"
#include "play/play_controller.h"

#include <QElapsedTimer>

namespace shashki {

/// What is kept of the controller's games. Each profile has its game in progress, which comes back after a
/// quit or a crash, and its results. A game that ends, or gives way to a new one, goes into "My games".
class PlayerGames : public QObject {
    Q_OBJECT

public:
    PlayerGames(AppContext& context, PlayController& controller);

    /// Puts the controller's game by, and hands it that of the current profile. False if there is none yet.
    bool resume();

    /// Of the current profile.
    const LevelResults& results(Variant variant) const {
        return results_[variant]->of(context_.profiles.current()).value();
    }
    /// Whether `game` is the last of its results().
    bool hasCounted(const PlayedGame& game) const;

signals:
    void resultsChanged();

private:
    std::unique_ptr<Stored<PlayedGame>> claimGame();
    void save();
    void file(const PlayedGame& game);
    void fileUnfinished(const PlayedGame& game);

    AppContext& context_;
    PlayController& controller_;
    ByVariant<std::unique_ptr<ProfileFiles<LevelResults>>> results_;
    /// By the profile's id.
    std::map<QString, std::unique_ptr<Stored<PlayedGame>>> games_;
    /// That of the controller's game.
    Stored<PlayedGame>* inHand_ = nullptr;
    QElapsedTimer sinceSave_;
    /// A game that is taken back and ends in the same way again is filed only once.
    std::optional<GameRecord> lastFiled_;
};

} // namespace shashki
