#pragma once

#include <string>
#include <string_view>

namespace shashki {

/// Undoes what keyboards and word processors do to moves and positions written in UTF-8: capitals
/// become small letters, Cyrillic letters the Latin ones that they look or sound like, dashes '-', the
/// multiplication sign 'x', and spaces of any kind are dropped. Other text is left as it is.
std::string plainSpelling(std::string_view text);

} // namespace shashki
