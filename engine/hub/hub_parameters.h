#pragma once

#include "hub/hub_notation.h"
#include "levels/computer_player.h"

namespace shashki {

/// What a Hub client can choose with `set-param`.
struct HubParameters {
    Variant variant = Variant::Russian;
    bool book = true;
    BookStyle bookStyle = BookStyle::Varied;
    bool tables = true;
    int threads = 1;
    /// As in Scan, the base-2 logarithm of the number of 16-byte entries: 22 is 64 MiB.
    int ttSize = 22;
    Level level = Level::Strongest;
    MoveNumbers moveNumbers = MoveNumbers::Standard;

    int hashMegabytes() const;

    /// The `param` lines of the greeting.
    std::vector<HubMessage> declarations() const;

    /// A bad value changes nothing. An unknown name is ignored.
    Expected<void, HubError> set(std::string_view name, std::string_view value);
};

} // namespace shashki
