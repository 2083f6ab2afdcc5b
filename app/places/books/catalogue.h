#pragma once

// The lists of openings, lessons and ballots, cut down to what the user searches for.

#include "books/book_index.h"
#include "books/chosen_ballots.h"
#include "place/choice_list.h"
#include "rules/move_text.h"

namespace shashki {

/// An entry's id is its place in the index, or a ballot's place.
using Catalogue = std::vector<ChoiceList::Choice>;

/// In the order of the alphabet. Each word of `search` is in a name, in either language, or in the moves.
/// Where it spells a line from the start, the openings along that line come first.
Catalogue openingCatalogue(const BookIndex& index, const QString& search, Notation notation);

/// Under their themes. Each word of `search` is in the name or the theme.
Catalogue lessonCatalogue(const BookIndex& index, const QString& search);

/// With the books' verdicts. `search` is a ballot's number, that of its group, or words of its name.
Catalogue ballotCatalogue(const ChosenBallots& ballots, const BookSet& books, const QString& search,
                          Notation notation);

} // namespace shashki
