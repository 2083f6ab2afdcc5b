#pragma once

// What the reader says of the text of one game: its faults, its doubts, and what each part was taken for.

#include "pdn/pdn_error.h"

#include <map>

namespace shashki {

struct TextPart {
    enum class Role : std::uint8_t {
        Position,
        Played,
        /// Moves that are not the game's, whether or not they became a variation.
        Remark,
        /// A warning or the error is about it. It may lie within another part.
        Doubt,
    };

    Role role;
    /// In bytes of the game's text.
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Where a game's text has come from.
struct TextPlace {
    /// The game's number and first line in its file.
    int game = 1;
    int line = 1;
    /// For a problem whose answer stood further down: the lines of the problem, and those before the answer.
    int problemLines = 0;
    int linesToAnswer = 0;
};

/// Whether the moves that begin at a byte are played, where a person has said so.
using MoveChoices = std::map<std::size_t, bool>;

/// `where` is always a part of the game's text.
class GameReport {
public:
    GameReport(std::string_view text, const TextPlace& place) : text_(text), place_(place) {}

    PdnError placed(PdnError error, std::string_view where);
    /// These two quote `where`.
    PdnError fault(PdnError::Reason reason, std::string_view where);
    void warn(PdnWarning::Reason reason, std::string_view where);
    void warn(PdnWarning warning, std::string_view where);
    void warnOfCut(PdnWarning::Reason reason, const PdnError& cause, std::string_view where);
    void warnOfScan(std::string_view where, const std::string& meant);
    void note(TextPart::Role role, std::string_view where);
    std::size_t offsetOf(std::string_view where) const { return where.data() - text_.data(); }

    std::vector<PdnWarning> warnings;
    std::vector<TextPart> parts;

private:
    int lineOf(std::string_view where) const;

    std::string_view text_;
    TextPlace place_;
};

} // namespace shashki
