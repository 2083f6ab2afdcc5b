#pragma once

// The settings that name files of the user's. They stand together because a backup takes those files.

#include "state/settings.h"

namespace shashki {

/// The set of exercises that an earlier version edited last. It counts among the first player's sets.
inline constexpr PathSetting exerciseFileSetting{"exerciseFile"};
inline constexpr PathSetting ballotTableSetting{"ballotTable"};
inline constexpr PathsSetting recentFilesSetting{"recentFiles"};

} // namespace shashki
