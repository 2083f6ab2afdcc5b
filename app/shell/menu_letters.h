#pragma once

class QMenu;

namespace shashki {

/// A menu is put together from the commands of several folders, which cannot know each other's
/// underlined letters. This gives a command whose letter is taken a free one, or none.
void separateMenuLetters(const QMenu& menu);

} // namespace shashki
