#pragma once

#include <cstdint>

namespace shashki {

enum class ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2 };

} // namespace shashki
