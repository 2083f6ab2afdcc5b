#pragma once

#include <charconv>
#include <limits>
#include <optional>
#include <string_view>

namespace shashki {

/// The whole of `text` as a number from `least` to `most`, whatever the locale.
template <typename Number = int>
std::optional<Number> parseNumber(std::string_view text, Number least = std::numeric_limits<Number>::lowest(),
                                  Number most = std::numeric_limits<Number>::max()) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool read = error == std::errc() && end == text.data() + text.size();
    return read && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

} // namespace shashki
