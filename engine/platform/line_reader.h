#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace shashki {

/// Of the Hub protocol, and of what is typed in a game.
inline constexpr std::size_t maxLineBytes = std::size_t{64} * 1024;

/// Reads lines from a person or another program, in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& input) : input_(input) {}

    /// Without its line end; nothing at the end of input. One that is longer than maxLineBytes is given as
    /// soon as that shows, for the caller to refuse, and its rest is passed over.
    std::optional<std::string> next();

private:
    std::istream& input_;
    bool isInLongLine_ = false;
};

} // namespace shashki
