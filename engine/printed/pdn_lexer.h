#pragma once

// Cuts UTF-8 text into the tokens of PDN and of print. It never fails: whatever fits nothing else is a Word.

#include "pdn/pdn_text.h"

#include <algorithm>

namespace shashki {

enum class TokenKind : std::uint8_t {
    End,
    Tag,
    /// A tag that is not closed on its line.
    BrokenTag,
    Comment,
    /// Runs to the next game's tags, or to the end.
    UnclosedComment,
    /// From `%` or `;` to the end of the line.
    LineComment,
    BeginVariation,
    EndVariation,
    MoveNumber,
    /// A mark, a numeric glyph or a sign of evaluation: `!?`, `$14`, `+-`.
    Glyph,
    Result,
    /// Spelled like a move, legal or not; or a slip for one.
    Move,
    /// `--` or `Z0`; or a single dash, which may be punctuation.
    NullMove,
    /// The `x` with which books close a winning line.
    WinMark,
    /// `/FEN "..."/`.
    SetUp,
    /// A FEN that stands in the text.
    Fen,
    /// The lists of a printed position.
    Pieces,
    Word,
};

struct PdnToken {
    TokenKind kind = TokenKind::End;
    /// The whole token, as a view into the lexer's text.
    std::string_view text;
    /// A tag's name.
    std::string_view name;
    /// A tag's value or a comment's words, still escaped; a FEN without what is around it.
    std::string_view content;
    /// A move number, or a glyph as PDN numbers it.
    int number = 0;
    /// A move number with an ellipsis.
    bool forBlack = false;

    /// Closed or not.
    bool isTag() const { return kind == TokenKind::Tag || kind == TokenKind::BrokenTag; }
    /// One that has its end.
    bool isComment() const { return kind == TokenKind::Comment || kind == TokenKind::LineComment; }
    bool isPosition() const { return kind == TokenKind::Fen || kind == TokenKind::Pieces; }
};

class PdnLexer {
public:
    explicit PdnLexer(std::string_view text) : text_(text), rest_(text) {}

    PdnToken next();
    PdnToken peek() const { return PdnLexer(*this).next(); }

    /// In bytes from the start of the text.
    std::size_t startOf(const PdnToken& token) const { return token.text.data() - text_.data(); }
    std::size_t endOf(const PdnToken& token) const { return startOf(token) + token.text.size(); }

private:
    PdnToken read(std::string_view gap) const;
    PdnToken readTyped(std::string_view gap) const;

    std::string_view text_;
    std::string_view rest_;
    TokenKind previous_ = TokenKind::End;
    int depth_ = 0;
    /// After a move or a position, the pieces of one side are only talk.
    bool isInGame_ = false;
};

/// The length of the spaces and line breaks, of any kind, at the front of `text`.
std::size_t spaceLength(std::string_view text);

inline bool hasLineBreak(std::string_view spaces) {
    return std::ranges::find(spaces, '\n') != spaces.end();
}

inline bool hasBlankLine(std::string_view spaces) {
    return std::ranges::count(spaces, '\n') >= 2;
}

/// Where the first line that begins with a tag starts, not counting the line that `text` starts in.
std::size_t findTagLine(std::string_view text);

} // namespace shashki
