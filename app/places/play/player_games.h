#pragma once

#include "place/app_context.h"
#include "play/level_results.h"
#include "play/play_controller.h"

#include <QElapsedTimer>

namespace shashki {

/// A game in progress, as the state store has it.
struct KeptGame {
    static constexpr auto prefix = "play/";

    PlayedGame game;
    /// The moves and the result with which it went into "My games", and where it is there. A game that is
    /// taken back and ends in the same way again is not filed again, whatever its players are called by then.
    QString filedCourse;
    GameLink link;

    QString course() const;
    bool operator==(const KeptGame&) const = default;
};

void listFields(Fields& fields, KeptGame& kept);

/// What is kept of the controller's games. Each profile has its game in progress, which comes back after a
/// quit or a crash, and its results. A game that ends, or gives way to a new one, goes into "My games". Its
/// end, its result and its place in the queue for filing are changed together, and so are one transaction.
class PlayerGames : public QObject {
    Q_OBJECT

public:
    PlayerGames(AppContext& context, PlayController& controller);

    /// The name of a profile's row of results.
    static QString resultsName(Variant variant);

    /// Puts the controller's game by, and hands it that of the current profile. False if there is none yet.
    bool resume();

    /// Of the current profile.
    const LevelResults& results(Variant variant) const {
        return results_[variant]->of(context_.profiles.current()).value();
    }
    /// Whether `game` is the last of its results().
    bool hasCounted(const PlayedGame& game) const;
    /// Where the controller's game is in "My games". Empty unless it was filed as it now stands.
    GameLink filedLink() const;

signals:
    void resultsChanged();

private:
    struct OpenGame {
        OpenWork work;
        KeptGame kept;
    };

    std::vector<OpenGame> takeFreeGames();
    void dropRemovedPlayers();
    void drop(OpenGame& open);
    void put(const OpenGame& open);
    void save();
    void file(OpenGame& open);
    void fileUnfinished(OpenGame& open);

    AppContext& context_;
    PlayController& controller_;
    ByVariant<std::unique_ptr<ProfileValues<LevelResults>>> results_;
    /// By the profile's id.
    std::map<QString, OpenGame> games_;
    /// That of the controller's game.
    OpenGame* inHand_ = nullptr;
    QElapsedTimer sinceSave_;
};

} // namespace shashki
