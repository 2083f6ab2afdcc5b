#pragma once

// The games of a base at one moment. A table that is shared never changes, so any thread may read it, and
// its texts and moves stay at hand whatever has become of the file since.

#include "bases/digest.h"
#include "bases/game_block.h"
#include "printed/pdn_reader.h"

namespace shashki {

class BaseGame;

/// A game's place in its file and among the blocks. An index stores it byte for byte.
struct GameRow {
    GameId id = GameId::None;
    std::uint32_t block = 0;
    std::uint32_t slot = 0;
    /// Of the file, from 1.
    int line = 1;
    NameId opening = NameId::Empty;

    bool operator==(const GameRow&) const = default;
};

struct GameTable {
    int size() const { return static_cast<int>(rows.size()); }
    BaseGame operator[](int row) const;
    int count(Soundness soundness) const;
    int unreadableCount() const { return count(Soundness::HasIllegalMove) + count(Soundness::Unreadable); }

    std::optional<int> rowOf(GameId id) const;
    /// By the link's id, whatever the game's text is now; failing that, by the text.
    std::optional<int> rowOf(const GameLink& link) const;

    QString path;
    /// Of the bytes that the games were read from, or written as.
    Digest file;
    Encoding encoding = Encoding::Utf8;
    /// By the user, rather than detected.
    bool isEncodingChosen = false;
    /// Of the OpeningNames that all rows were named by.
    std::uint64_t openingsDigest = 0;
    NameTable names;
    /// Null where no row is left in one.
    std::vector<SharedBlock> blocks;
    /// In the order of the file.
    std::vector<GameRow> rows;
};

using SharedGames = std::shared_ptr<const GameTable>;

/// One game of a table, which has to outlive it.
class BaseGame {
public:
    BaseGame(const GameTable& table, int row) : table_(&table), row_(row) {}

    const GameTable& table() const { return *table_; }
    /// In the file, from 1.
    int number() const { return row_ + 1; }
    const GameRow& row() const { return table_->rows[row_]; }
    const GameBlock& block() const { return *table_->blocks[row().block]; }
    const GameSummary& summary() const { return block().games[row().slot]; }

    /// These are empty where the file does not know.
    QString player(Side side) const { return table_->names[summary().players[side]].toString(); }
    QString event() const { return table_->names[summary().event].toString(); }
    QString opening() const { return table_->names[row().opening].toString(); }

    GameLink link() const;
    /// These two fail only if the index is damaged.
    Expected<std::string, PdnFileError> text() const;
    Expected<PdnEntry, PdnFileError> read() const;

private:
    const GameTable* table_;
    int row_;
};

inline BaseGame GameTable::operator[](int row) const {
    return {*this, row};
}

/// Gives the main lines of games, and is quick for those that follow each other in a block.
class GameLines {
public:
    /// The line lasts until the next call. It has no moves if the game cannot be read, or the index is
    /// damaged.
    PackedLine of(const BaseGame& game) {
        if (block_ != &game.block())
            take(game.block());
        const std::uint32_t slot = game.row().slot;
        const std::uint32_t start = slot == 0 ? 0 : block_->games[slot - 1].lineEnd;
        return lines_.isEmpty()
                   ? PackedLine()
                   : PackedLine({lines_.constData() + start, block_->games[slot].lineEnd - start});
    }

private:
    void take(const GameBlock& block);

    const GameBlock* block_ = nullptr;
    QByteArray lines_;
};

/// Gives the texts of games, and is quick for those that follow each other in a block.
class GameTexts {
public:
    /// The text lasts until the next call.
    Expected<std::string_view, PdnFileError> of(const BaseGame& game);

private:
    SharedBlock block_;
    QByteArray texts_;
};

} // namespace shashki
