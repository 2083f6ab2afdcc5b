#pragma once

// The lists of openings, lessons and ballots, cut down to what the user searches for.

#include "books/ballot_box.h"
#include "books/book_index.h"
#include "rules/move_text.h"

namespace shashki {

struct CatalogueRow {
    enum class Kind : std::uint8_t { Entry, Heading, Fault };

    /// Plain text.
    QString title;
    QString detail;
    /// For an entry: its place in the index, or a ballot's number.
    int id = -1;
    Kind kind = Kind::Entry;
};

using Catalogue = std::vector<CatalogueRow>;

/// In the order of the alphabet. Each word of `search` is in a name, in either language, or in the moves.
Catalogue openingCatalogue(const BookIndex& index, const QString& search, Notation notation);

/// Under their themes. Each word of `search` is in the name or the theme.
Catalogue lessonCatalogue(const BookIndex& index, const QString& search);

/// `search` is a ballot's number, or words of its name.
Catalogue ballotCatalogue(const BallotBox& ballots, const QString& search, Notation notation);

} // namespace shashki
