#pragma once

#include "pdn/pdn_writer.h"
#include "state/settings.h"

namespace shashki {

/// How the games that are saved, exported or copied write a capture.
inline constexpr ChoiceSetting<PdnDialect, 2> capturesSetting{
    "captures", PdnDialect::Standard, {{"colon", "x"}}};

} // namespace shashki
