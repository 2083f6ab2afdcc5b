#pragma once

// How an open game is named around the board. Translated, and plain text.

#include "book/book_set.h"
#include "collection/game_tabs.h"
#include "widgets/tab_row.h"

namespace shashki {

/// Its players or its event; else its opening, or the pieces of a position that was set up.
QString tabName(const GameTabs& tabs, int index, const BookSet& books);
/// "Ivanov – Petrov* — club.pdn", where the star means unsaved edits.
QString tabSubject(const GameTabs& tabs, int index, const BookSet& books);
std::vector<TabRow::Tab> tabTitles(const GameTabs& tabs, const BookSet& books);

/// The event, the date and the time control, as far as they are known.
QString occasionOf(const Tags& tags);

} // namespace shashki
