#pragma once

// A whole game as a file holds it: who played, the moves and notes, and how it ended.

#include "game/game_result.h"
#include "game/game_tree.h"

namespace shashki {

struct Tag {
    std::string name;
    std::string value;

    /// Names are compared without regard to case.
    bool isNamed(std::string_view other) const;
    bool operator==(const Tag&) const = default;
};

/// PDN tags in the order in which they were read or set. All text is UTF-8.
class Tags {
public:
    Tags() = default;
    Tags(std::initializer_list<Tag> tags) : tags_(tags) {}

    bool contains(std::string_view name) const;
    /// Empty if there is no such tag.
    std::string_view value(std::string_view name) const;

    /// Changes a tag where it stands, or adds it at the end.
    void set(std::string_view name, std::string value);
    /// Adds a tag even if its name is taken, as a file may repeat one.
    void append(Tag tag) { tags_.push_back(std::move(tag)); }
    void remove(std::string_view name);

    bool empty() const { return tags_.empty(); }
    auto begin() const { return tags_.begin(); }
    auto end() const { return tags_.end(); }

    bool operator==(const Tags&) const = default;

private:
    std::vector<Tag> tags_;
};

/// The tag that names a side's player.
constexpr std::string_view playerTag(Side side) {
    return side == Side::White ? "White" : "Black";
}

/// The rules that a game was played under, by its DrawRules tag. The standard ones need none.
DrawRules drawRulesOf(const Tags& tags);
void setDrawRules(Tags& tags, DrawRules rules);

struct GameRecord {
    /// There is no need to set GameType, FEN or Result: they are written from `tree` and `result`.
    Tags tags;
    GameTree tree;
    GameResult result = GameResult::Unfinished;
    /// Free text that stood above the game in its file.
    std::string heading;

    bool operator==(const GameRecord&) const = default;
};

} // namespace shashki
