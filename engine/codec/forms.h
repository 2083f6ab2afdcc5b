#pragma once

// The forms in which Fields stores the game's own values.

#include "codec/fields.h"
#include "rules/line.h"
#include "storage/user_folders.h"
#include "wording/line_text.h"

namespace shashki {

constexpr StoredNames<Side, 2> storedForm(Side /*side*/) {
    return {{"white", "black"}};
}

inline auto storedForm(Variant /*variant*/) {
    return Form{variantWord, variantFromJson};
}

inline void listFields(Fields& fields, Bilingual& text) {
    fields.optional("ru", text.ru);
    fields.optional("en", text.en);
}

/// The form of a value that is one word: `read` takes a QString.
template <typename Write, typename Read>
auto wordForm(Write write, Read read) {
    return Form{write, [read](const QJsonValue& json) { return read(json.toString()); }};
}

/// A file's path, or none, stored so that the user's folders can be moved.
inline constexpr Form pathForm{toStoredPath, [](const QJsonValue& json) {
                                   return json.isString() ? std::optional(fromStoredPath(json.toString()))
                                                          : std::nullopt;
                               }};

/// A legal move of `position`.
inline auto moveForm(const Position& position) {
    return Form{[position](Move move) { return moveToJson(position, move); },
                [position](const QJsonValue& json) { return moveFromJson(position, json); }};
}

/// A line from `start`.
inline auto lineForm(const Position& start) {
    return Form{[](const Line& line) { return movesToJson(line.start(), line.moves()); },
                [start](const QJsonValue& json) {
                    const auto line = lineFromJson(start, json.toArray());
                    return line && json.isArray() ? std::optional(*line) : std::nullopt;
                }};
}

/// A position as a FEN under `key`, and its rules under "variant".
inline void listPosition(Fields& fields, const char* key, Position& position) {
    Variant variant = position.variant();
    fields.optional("variant", variant);
    fields.required(key, position,
                    Form{fenString, [](const QJsonValue& json) { return positionFromJson(json); }});
    position = position.in(variant);
}

} // namespace shashki
