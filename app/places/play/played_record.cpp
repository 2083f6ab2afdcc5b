#include "play/played_record.h"

#include "library/my_games.h"
#include "play/play_words.h"
#include "wording/wording.h"

#include <QDate>

namespace shashki {

GameRecord recordOf(const PlayedGame& game, const BookSet& books) {
    const QDate day = game.ending && game.endedOn.isValid() ? game.endedOn : QDate::currentDate();
    GameRecord record{.tags = {{"Date", day.toString("yyyy.MM.dd").toStdString()}},
                      .tree = GameTree(game.line)};
    for (const Side side : bothSides) {
        QString name = playerName(game, side);
        if (game.isComputer(side)) {
            name += " (" + strengthText(game.setup.strength) + ')';
            markAsComputer(record.tags, side);
        }
        record.tags.set(playerTag(side), (name.isEmpty() ? sideName(side) : name).toStdString());
    }
    setDrawRules(record.tags, game.setup.drawRules);
    if (game.setup.clocks)
        setTimeControls(record.tags, game.timeControls());
    for (const NodeId node : record.tree.pathTo(record.tree.endOfLine()))
        record.tree.setNotes(node, {.commands = commandsFor(game.timesOf(record.tree.ply(node)))});
    if (game.setup.twoGames)
        record.tags.set("Round", game.firstResult ? "2" : "1");
    if (const QString opening = openingCaption(game, books); !opening.isEmpty())
        record.tags.set("Opening", opening.toStdString());
    if (game.ending) {
        record.result = game.ending->result;
        record.tree.setComment(record.tree.endOfLine(), endingText(game).toStdString());
    }
    return record;
}

} // namespace shashki
