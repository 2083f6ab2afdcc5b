#pragma once

// How the engine analyses, in every place that shows its lines.

#include "widgets/language.h"

class QMenu;

namespace shashki {

struct NumberSetting {
    using Value = int;
    const char* key;
    int fallback;
    int least;
    int most;

    static QJsonValue toJson(int value) { return value; }
    int fromJson(const QJsonValue& json) const { return std::clamp(json.toInt(fallback), least, most); }
};

inline constexpr FlagSetting engineOnSetting{"analysisOn", true};
inline constexpr FlagSetting engineArrowsSetting{"analysisArrows", true};
inline constexpr NumberSetting lineCountSetting{"analysisLines", 3, 1, 5};
inline constexpr NumberSetting threadsSetting{"analysisThreads", 1, 1, 256};
/// In megabytes.
inline constexpr NumberSetting hashSetting{"analysisHash", 64, 16, 4096};

/// A menu that shows and changes these settings.
QMenu* makeEngineSettingsMenu(QWidget* owner, Settings& settings);

} // namespace shashki
