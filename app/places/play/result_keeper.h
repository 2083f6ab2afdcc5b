#pragma once

#include "play/level_results.h"
#include "play/play_controller.h"

namespace shashki {

/// Adds each game that counts to the results file of the profile whose game it was.
class ResultKeeper : public QObject {
    Q_OBJECT

public:
    ResultKeeper(const PlayController& controller, const Profiles& profiles, SavedFile::Report report);
    ~ResultKeeper() override;

    /// Of the current profile.
    const LevelResults& current() const { return current_; }
    /// Whether `game` is the last of current().
    bool hasCounted(const PlayedGame& game) const;
    /// Another running copy may have added to them.
    void reload();

signals:
    void changed();

private:
    struct Unsaved {
        Profile player;
        LevelGame game;
    };

    void count(const PlayedGame& game);
    void save();
    SavedFile fileOf(const Profile& player) const;
    LevelResults read(const Profile& player) const;

    const Profiles& profiles_;
    SavedFile::Report report_;
    LevelResults current_;
    /// What a failed write has left for the next one.
    std::vector<Unsaved> unsaved_;
};

} // namespace shashki
