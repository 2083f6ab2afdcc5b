#pragma once

// Why a book could not be read or written, and those reasons in words.

#include "rules/fen.h"
#include "wording/line_text.h"

namespace shashki {

struct BookError {
    /// Each with the `details` that it has.
    enum class Reason : std::uint8_t {
        CannotRead,  ///< The system's words.
        CannotWrite, ///< The system's words.
        TooLarge,
        NotJson, ///< The line, and the parser's words.
        NotABook,
        NoVersion,
        NewerVersion, ///< The book's, and ours.
        TooManyErrors,
        NotAnObject,
        NotText,      ///< The key.
        NotAList,     ///< The key.
        NotBilingual, ///< The key.
        NotANumber,   ///< The key, and its bounds.
        NotAChoice,   ///< The key, and the two words that it takes.
        NotAVariant,  ///< The word.
        LineLeadsElsewhere,
        PositionTwice,
        LessonTwice,
        MoveTwice,      ///< The move.
        TooManyResults, ///< The move.
        NotAShortPosition,
        BranchLacksPly,
        BranchLacksDepth,
        BranchLacksScore,
    };

    std::variant<Reason, FenError, MoveError, LineError> reason;
    QStringList details;
    /// The entry at fault, such as `positions[17]`, counted from 1; empty for the file as a whole.
    QString entry;
};

/// Never empty: one for each bad entry. After mostErrorsKept, a last one says that reading stopped.
using BookErrors = std::vector<BookError>;

/// A translated sentence in plain text, like the next.
QString describe(const BookError& error);
/// The first error, and how many more there are.
QString describe(const BookErrors& errors);

} // namespace shashki
