#include "book/book_error.h"

#include "book/book.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct BookWords {
    Q_DECLARE_TR_FUNCTIONS(BookWords)
};

/// With places for the error's details.
QString describe(BookError::Reason reason) {
    using enum BookError::Reason;
    switch (reason) {
    case CannotRead:
    case CannotWrite: return "%1.";
    case TooLarge: return BookWords::tr("The file is larger than the limit of 128 MiB.");
    case NotJson: return BookWords::tr("Line %1 is not good JSON: %2.");
    case NotABook: return BookWords::tr("This is not a book: “format” must be “shashki-book”.");
    case NoVersion: return BookWords::tr("The book has no “version”.");
    case NewerVersion:
        return BookWords::tr("The book has version %1, which is newer than this program reads (%2).");
    case TooManyErrors:
        return BookWords::tr("More than %1 entries are bad, and the rest were not read.").arg(mostErrorsKept);
    case NotAnObject: return BookWords::tr("An object is expected.");
    case NotText: return BookWords::tr("“%1” must be text.");
    case NotAList: return BookWords::tr("“%1” must be a list.");
    case NotBilingual: return BookWords::tr("“%1” must be an object with the texts “ru” and “en”.");
    case NotANumber: return BookWords::tr("“%1” must be a whole number from %2 to %3.");
    case NotAChoice: return BookWords::tr("“%1” must be “%2” or “%3”.");
    case NotAVariant: return BookWords::tr("“%1” is not a variant.");
    case LineLeadsElsewhere: return BookWords::tr("“line” does not lead to this position.");
    case PositionTwice: return BookWords::tr("The position is in the book twice.");
    case LessonTwice: return BookWords::tr("Another lesson has the same “id”.");
    case MoveTwice: return BookWords::tr("%1 is listed twice.");
    case TooManyResults: return BookWords::tr("%1 has more results than games.");
    case NotAShortPosition:
        return BookWords::tr("It must begin with a position, such as “W00000ffffff00000”.");
    case BranchLacksPly:
        return BookWords::tr("It must begin with its ply, and follow a position of the ply before.");
    case BranchLacksDepth: return BookWords::tr("A depth and at least one move are expected.");
    case BranchLacksScore: return BookWords::tr("Each move needs its score, such as “cd4+5”.");
    }
    return {};
}

} // namespace

QString describe(const BookError& error) {
    QString sentence = std::visit([](const auto& reason) { return describe(reason); }, error.reason);
    for (const QString& detail : error.details)
        sentence = sentence.arg(detail);
    return error.entry.isEmpty() ? sentence : error.entry + ": " + sentence;
}

QString describe(const BookErrors& errors) {
    const int more = static_cast<int>(errors.size()) - 1;
    const QString first = describe(errors.front());
    if (more == mostErrorsKept)
        return first + ' ' + describe(errors.back());
    return more == 0 ? first : first + ' ' + BookWords::tr("%n more entries are bad.", nullptr, more);
}

} // namespace shashki
