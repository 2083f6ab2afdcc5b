#include "collection/opening_tag.h"

#include "pdn/tag_values.h"

namespace shashki {

GameRecord withOpeningTag(GameRecord game, const BookSet& books) {
    if (!knownValue(game.tags, openingTag).isEmpty())
        return game;
    if (const Bilingual name = books.openingOf(game.tree.mainLine()); !name.isEmpty())
        game.tags.set(openingTag, name.text().toStdString());
    return game;
}

} // namespace shashki
