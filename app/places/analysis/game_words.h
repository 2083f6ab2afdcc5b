#pragma once

// How an open game is named around the board. Translated, and plain text.

#include "collection/game_tabs.h"
#include "widgets/tab_row.h"

namespace shashki {

/// "Ivanov – Petrov* — club.pdn", where the star means unsaved edits.
QString tabSubject(const GameTabs& tabs, int index);
std::vector<TabRow::Tab> tabTitles(const GameTabs& tabs);

/// The event, the date and the time control, as far as they are known.
QString occasionOf(const Tags& tags);

} // namespace shashki
