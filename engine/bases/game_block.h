#pragma once

// Some hundred games that were read together. A block never changes, so an edit of a base adds one and
// shares the rest.

#include "bases/game_link.h"
#include "bases/name_table.h"
#include "bases/packed_line.h"
#include "pdn/game_date.h"

namespace shashki {

class BaseIndex;

enum class Soundness : std::uint8_t { Sound, HasWarnings, HasIllegalMove, Unreadable };

/// What a list needs in order to show and find a game. An index stores it byte for byte.
struct GameSummary {
    TextDigest text{};
    /// Of the packed main line, which has no moves if the game cannot be read.
    std::uint64_t lineDigest = 0;
    BySide<NameId> players;
    NameId event{};
    /// Sorts as the date does.
    std::uint32_t packedDate = 0;
    std::uint32_t plies = 0;
    /// In the block's lines and texts.
    std::uint32_t lineEnd = 0;
    std::uint32_t textEnd = 0;
    GameResult result = GameResult::Unfinished;
    Soundness soundness = Soundness::Sound;
    Variant variant = Variant::Russian;
    /// The main line has a whole review, which gave these. Accuracy is in percent.
    bool isReviewed = false;
    BySide<std::uint16_t> accuracy;
    BySide<std::uint16_t> errors;

    GameDate date() const;
    bool isReadable() const { return soundness <= Soundness::HasWarnings; }
};

struct GameBlock {
    /// The packed main lines of all its games, run together. Empty if the index has lost them.
    QByteArray lines() const;
    /// The same for their texts.
    QByteArray texts() const;
    /// One of `texts`; nothing if it is damaged.
    std::optional<std::string_view> textIn(const QByteArray& texts, std::size_t slot) const;

    std::vector<GameSummary> games;
    /// These two stay here only if no index could take them under `key`. The texts are compressed.
    QByteArray packedLines;
    QByteArray packedTexts;
    std::shared_ptr<BaseIndex> index;
    qint64 key = 0;
};

using SharedBlock = std::shared_ptr<const GameBlock>;

/// A block whose games have been played through, which any thread can do. Their names have no ids yet.
struct ParsedBlock {
    struct Heading {
        BySide<QString> players;
        QString event;
        GameId taggedId = GameId::None;
    };

    explicit ParsedBlock(const std::vector<std::string>& texts);

    GameBlock block;
    std::vector<Heading> headings;
};

} // namespace shashki
