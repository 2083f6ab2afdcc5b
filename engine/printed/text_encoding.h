#pragma once

// The encodings that files of games come in, and telling them apart.

#include <QIODevice>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace shashki {

/// An encoding, by a name that both people and the system know, such as "Windows-1251".
class Encoding {
public:
    static constexpr std::size_t longestName = 39;
    /// Those that detectEncoding() chooses from.
    static const Encoding Utf8, Utf16Le, Utf16Be, Windows1251, Cp866, Koi8R, Windows1252;

    explicit constexpr Encoding(std::string_view name) {
        std::ranges::copy(name.substr(0, longestName), name_.begin());
    }

    const char* name() const { return name_.data(); }
    bool operator==(const Encoding&) const = default;

private:
    std::array<char, longestName + 1> name_{};
};

inline constexpr Encoding Encoding::Utf8{"UTF-8"};
inline constexpr Encoding Encoding::Utf16Le{"UTF-16LE"};
inline constexpr Encoding Encoding::Utf16Be{"UTF-16BE"};
inline constexpr Encoding Encoding::Windows1251{"Windows-1251"};
inline constexpr Encoding Encoding::Cp866{"CP866"};
inline constexpr Encoding Encoding::Koi8R{"KOI8-R"};
inline constexpr Encoding Encoding::Windows1252{"Windows-1252"};

/// What a menu offers.
inline constexpr std::array usualEncodings{
    Encoding::Utf8,        Encoding::Utf16Le,        Encoding::Utf16Be,        Encoding::Windows1251,
    Encoding::Cp866,       Encoding::Koi8R,          Encoding("KOI8-U"),       Encoding("ISO-8859-5"),
    Encoding::Windows1252, Encoding("Windows-1250"), Encoding("Windows-1257"), Encoding("Windows-1254")};

/// Any name that the system knows, and short forms of the usual ones: "1251", "utf8", "koi8".
std::optional<Encoding> encodingFromName(const QString& name);

/// A whole text; unless `encoding` is given, in the one that detectEncoding() finds.
QString decodedText(QByteArray bytes, std::optional<Encoding> encoding = {});

/// Reads as much of a seekable device as it takes to tell, then goes back to its start.
Encoding detectEncoding(QIODevice& device);

} // namespace shashki
