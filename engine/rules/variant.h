#pragma once

// The games on this board, and all that their rules differ in. docs/variants.md has them in words.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shashki {

/// Tables and samples hold these numbers.
enum class Variant : std::uint8_t { Russian, Brazilian, Giveaway };

inline constexpr std::array allVariants{Variant::Russian, Variant::Brazilian, Variant::Giveaway};

/// One value for each variant. Filled from std::to_array(), it does not compile with one missing.
template <typename Value>
struct ByVariant {
    std::array<Value, allVariants.size()> values{};

    constexpr Value& operator[](Variant variant) { return values[static_cast<std::size_t>(variant)]; }
    constexpr const Value& operator[](Variant variant) const {
        return values[static_cast<std::size_t>(variant)];
    }
    bool operator==(const ByVariant&) const = default;
};

struct Rules {
    /// In options, in the Hub protocol, and in files and their names.
    std::string_view word;
    /// Only the captures that take most pieces are legal.
    bool longestCapture = false;
    /// A man that touches the last rank in a capture goes on as a king. Otherwise it has to stop there.
    bool crownsInPassing = true;
    /// The side with no move on its turn has won, so material is no advantage.
    bool noMoveWins = false;
    /// The draw counts that go by the material apply: 7.2.4 and 7.2.6 to 7.2.8.
    bool countsEndings = true;
};

inline constexpr ByVariant<Rules> variantRules{std::to_array<Rules>({
    {.word = "russian"},
    {.word = "brazilian", .longestCapture = true, .crownsInPassing = false},
    {.word = "giveaway", .noMoveWins = true, .countsEndings = false},
})};

constexpr std::string_view wordOf(Variant variant) {
    return variantRules[variant].word;
}

constexpr std::optional<Variant> variantNamed(std::string_view word) {
    const auto* found = std::ranges::find(allVariants, word, wordOf);
    return found == allVariants.end() ? std::nullopt : std::optional(*found);
}

} // namespace shashki
