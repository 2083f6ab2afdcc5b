#pragma once

#include <QString>

namespace shashki {

/// Where a game is kept: its file, and its text there. The text names it even after other games
/// have come and gone, and is empty for a game that is yet to be added.
struct GameOrigin {
    QString path;
    std::string text;

    bool operator==(const GameOrigin&) const = default;
};

} // namespace shashki
