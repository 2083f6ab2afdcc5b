#pragma once

#include "play/play_controller.h"
#include "storage/saved_file.h"
#include "storage/saved_slot.h"

#include <QElapsedTimer>

namespace shashki {

/// Keeps the controller's game on disk: after every change, every few seconds while a clock runs,
/// and at the end. So it comes back after a quit or a crash.
class GameKeeper : public QObject {
public:
    GameKeeper(PlayController& controller, const QString& folder, SavedFile::Report report);
    ~GameKeeper() override;

    /// Hands the saved game to the controller, if there is one.
    bool restore();

private:
    void save();

    PlayController& controller_;
    SavedSlot slot_;
    SavedFile file_;
    QElapsedTimer sinceSave_;
    /// What the file is known to hold.
    std::optional<PlayedGame> saved_;
};

} // namespace shashki
