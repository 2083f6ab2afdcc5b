#pragma once

// How a game of a base is named from outside it.

#include "codec/fields.h"
#include "game/game_record.h"

namespace shashki {

/// Names a game while it is edited and while others come and go. Ids are random, so those of two bases, or
/// of an index and the one that was built after its loss, do not meet.
enum class GameId : std::uint64_t { None = 0 };

/// The first of a run of ids for a base to give out.
GameId firstOfNewIds();

/// A played game carries its id in a tag, so that it is known before it is filed and without any index.
GameId addIdTag(Tags& tags);
void setIdTag(Tags& tags, GameId id);
/// None unless addIdTag() made the tag.
GameId taggedId(const Tags& tags);
bool isTagged(GameId id);
/// The tag as a file has it.
QByteArray idTagText(GameId id);

/// Stands for the text of a game.
enum class TextDigest : std::uint64_t { None = 0 };

TextDigest digestOf(std::string_view text);

/// A game of a file, as somebody last saw it. With only a path, it is a game that is yet to be added there.
struct GameLink {
    QString path;
    GameId id = GameId::None;
    /// Shows whether the game has been changed since, and finds it where the id is unknown.
    TextDigest text = TextDigest::None;
    /// How many games of the same text stand before it. Nothing once it is known to have been deleted, so
    /// that no such game is taken for it.
    std::optional<int> twinsBefore = 0;

    bool hasGame() const { return text != TextDigest::None; }
    bool isSameGame(const GameLink& other) const;
    bool operator==(const GameLink&) const = default;
};

/// Its keys all begin with "game", so that they can stand among those of a tab.
void listFields(Fields& fields, GameLink& link);

} // namespace shashki
