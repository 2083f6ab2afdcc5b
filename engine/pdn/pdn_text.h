#pragma once

// How free text is kept inside PDN. The format cannot hold a brace in a comment or a line break in
// a tag, so such characters are written as in HTML: `&#125;`.

#include "game/notes.h"

#include <span>

namespace shashki {

/// Begins a comment that belongs before the next move, in places where its position cannot say so.
inline constexpr std::string_view leadCommand = "[%lead]";

/// Without ASCII spaces and control characters at either end.
std::string_view trimmed(std::string_view text);

/// For between the quotes of a tag.
std::string escapeTagValue(std::string_view text);
std::string unescapeTagValue(std::string_view text);

/// For between braces: `drawings` as `[%csl Gc3][%cal Rc3d4]`, then `text`.
std::string escapeComment(std::string_view text, std::span<const Drawing> drawings = {});

/// Adds what stood between braces to `text` and `drawings`.
void readComment(std::string_view written, std::string& text, std::vector<Drawing>& drawings);

} // namespace shashki
