#pragma once

// The encodings that files of games come in, and telling them apart.

#include <QIODevice>

#include <array>
#include <optional>
#include <string_view>

namespace shashki {

enum class Encoding : std::uint8_t { Utf8, Utf16Le, Utf16Be, Windows1251, Cp866, Koi8R, Windows1252 };

inline constexpr std::array allEncodings{Encoding::Utf8,        Encoding::Utf16Le, Encoding::Utf16Be,
                                         Encoding::Windows1251, Encoding::Cp866,   Encoding::Koi8R,
                                         Encoding::Windows1252};

/// A name that both people and QStringDecoder know, such as "Windows-1251".
const char* encodingName(Encoding encoding);
/// Also takes the other usual names: "cp1251", "utf8", "ibm866".
std::optional<Encoding> encodingFromName(const QString& name);

bool isUtf8(std::string_view text);

/// Reads as much of a seekable device as it takes to tell, then goes back to its start.
Encoding detectEncoding(QIODevice& device);

} // namespace shashki
