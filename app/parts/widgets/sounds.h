#pragma once

#include "state/settings.h"

namespace shashki {

enum class Sound : std::uint8_t { Move, Capture, Crown, GameEnd, LowTime };

inline constexpr FlagSetting soundSetting{"sound", true};

/// Plays the game's sounds, or nothing if they are turned off or there is no device to play them on.
class Sounds : public QObject {
public:
    explicit Sounds(const Settings& settings);

    void play(Sound sound);

private:
    void load();

    bool on_ = false;
};

} // namespace shashki
