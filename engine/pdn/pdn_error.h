#pragma once

// Why a game or a whole file of games could not be read or written, and those reasons in words.

#include "game/game_record.h"
#include "rules/fen.h"
#include "rules/move_text.h"

#include <QString>

namespace shashki {

inline constexpr std::int64_t maxPdnFileBytes = std::int64_t{1} << 30;
inline constexpr int maxGamesInBase = 5'000'000;
inline constexpr std::size_t maxGameBytes = std::size_t{4} << 20;
inline constexpr int maxVariationDepth = 200;
inline constexpr int highestMoveNumber = 100'000'000;
/// In one game.
inline constexpr std::size_t maxWarnings = 100;

struct PdnError {
    enum class Reason : std::uint8_t {
        /// Text with neither tags nor moves.
        NotAGame,
        /// `text` is not what the strict reader expects there.
        NotStrict,
        TooLong,
        TooDeep,
        /// Bytes that are not UTF-8, in a file that otherwise is.
        BadBytes,
        BrokenTag,
        /// Two starting positions that differ.
        TwoPositions,
        /// A FEN tag or a `/FEN "..."/`.
        BadFen,
        /// A bare FEN or a printed position.
        BadPosition,
        /// `text` is a word among the pieces of a printed position.
        UnknownWord,
        /// A printed position that lists the pieces of one side only.
        OneSideOnly,
        /// `text` is the game's name in English, or else the tag that gives it.
        OtherVariant,
        /// `text` is the value of a Variant or a Solver tag.
        UnknownVariant,
        UnknownSolver,
        /// `text` stands among a book's answers, and belongs to none of the problems above.
        NoProblem,
        /// The game may go on with the moves `text` just as well as with `otherText`.
        TwoReadings,
        BadMove,
        /// `--`, for a move that is passed or not known.
        NullMove,
        /// A `/FEN "..."/` that changes the board between two moves.
        LateSetUp,
        UnclosedComment,
        UnclosedVariation,
        UnopenedVariation,
        /// The Result tag and the result after the moves differ.
        TwoResults,
    };

    Reason reason;
    /// Both count from 1, in the file.
    int game = 1;
    int line = 1;
    /// The text at fault, where there is one.
    std::string text;
    std::string otherText;
    std::optional<FenError> fen;
    std::optional<MoveError> move;
    /// For BadMove and NullMove.
    int moveNumber = 0;
    Side mover = Side::White;
    /// As far as they were read, so that a list can still say whose game it is.
    Tags tags;
    /// The game up to the fault, with the rest of its text as a comment; null if nothing was read.
    std::shared_ptr<const GameRecord> readablePart;
};

/// Something that a person should check in a game that was read.
struct PdnWarning {
    enum class Reason : std::uint8_t {
        /// From `cause` on, a variation or the main line is kept as a comment.
        VariationCut,
        GameCut,
        /// The move that is numbered `found` stands where `expected` should.
        WrongNumber,
        /// A move within a sentence is taken to be talked about; or to be played.
        MoveMentioned,
        MovePlayed,
        MovesFitNowhere,
        /// `text` is taken for a scanner's reading of `meant`.
        Scanned,
        /// The Variant tag is passed over, as GameType gives the rules.
        UnknownVariant,
        /// `meant` is the word of the variant that the title names.
        VariantInTitle,
        /// `text` puts men elsewhere before the first move.
        DisplacedMen,
        /// Of printed positions. `text` has the words.
        UnknownWords,
        UnclearKings,
        UnclearTurn,
        LooseSquares,
        /// `found` pieces are listed where the text counts `expected`.
        WrongCount,
        /// Squares in a title that do not make up the game's position.
        UnreadPosition,
        /// Stands for all those past maxWarnings.
        More,
    };

    Reason reason;
    std::string text;
    int expected = 0;
    int found = 0;
    std::string meant;
    int game = 1;
    int line = 1;
    std::shared_ptr<const PdnError> cause;
};

/// The reason with the move, if there is one. Plain, translated text, like all below.
QString describeReason(const PdnError& error);
/// The same with the game's number and the line in front.
QString describe(const PdnError& error);

QString describeReason(const PdnWarning& warning);
QString describe(const PdnWarning& warning);
/// The first few in words, and how many more there are. Empty for none.
QString describe(const std::vector<PdnWarning>& warnings, int atMost = 2);

/// Advice for a file in which illegal moves are the rule rather than the exception; else empty.
QString otherRulesHint(int games, int gamesWithBadMoves);

struct PdnFileError {
    enum class Reason : std::uint8_t {
        CannotRead,
        NotGames,
        TooLarge,
        TooManyGames,
        NoDecoder,
        IndexDamaged,
        OutOfMemory,
        CannotWrite,
        WouldBeTooLarge,
        Locked,
        Cancelled
    };

    Reason reason;
    QString path;
    /// The system's words, the name of the encoding, or what the file holds.
    QString detail;
};

QString describe(const PdnFileError& error);

} // namespace shashki
