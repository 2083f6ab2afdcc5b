#pragma once

#include "background/worker.h"
#include "bases/game_link.h"
#include "pdn/pdn_error.h"
#include "state/settings.h"

namespace shashki {

/// The one queue through which the window writes games.
class Library : public QObject {
    Q_OBJECT

public:
    using OnWritten = std::function<void(const Expected<void, PdnFileError>&)>;

    explicit Library(const Settings& settings) : settings_(settings) {}

    /// Tags `game` with a new id, and gives the link that it will have once addOnce() has put it in `path`.
    GameLink giveId(const QString& path, GameRecord& game) const;
    /// Adds a game to a file, which need not be open or exist, unless that has it already: by its id, or
    /// without one by its text. So it may be repeated after a crash.
    void addOnce(const QString& path, const GameRecord& game, const OnWritten& onDone);

    /// Blocks until every write has been made and answered.
    void finish() { writes_.finish(); }

private:
    const Settings& settings_;
    Worker writes_;
};

} // namespace shashki
