#include "bases/collected_game.h"

#include "printed/game_parser.h"
#include "printed/pdn_lexer.h"
#include "wording/line_text.h"

#include <QStringList>

namespace shashki {

QString openingOf(const Line& line, const OpeningNames& names) {
    constexpr int longestOpening = 30;
    for (int ply = names ? std::min(line.plies(), longestOpening) : 0; ply > 0; --ply)
        if (QString name = names(line.positionAt(ply)); !name.isEmpty())
            return name;
    return systemName(line).text();
}

CollectedGame::CollectedGame(PdnEntry entry, const OpeningNames& names)
    : text(std::move(entry.text)), warnings(std::move(entry.warnings)) {
    const Tags& tags = entry.game ? entry.game->tags : entry.game.error().tags;
    for (const Side side : bothSides)
        players[side] = knownValue(tags, playerTag(side));
    event = knownValue(tags, "Event");
    if (entry.game && tags.empty())
        event = QString::fromStdString(entry.game->heading).replace('\n', " · ").left(200).simplified();
    date = GameDate::parse(knownValue(tags, "Date"));
    if (!date.isKnown())
        date = GameDate::parse(knownValue(tags, tags.contains("UTCDate") ? "UTCDate" : "EventDate"));
    if (!entry.game) {
        result = readResult(tags.value("Result")).value_or(GameResult::Unfinished);
        PdnError fault = entry.game.error();
        fault.readablePart.reset();
        error = std::make_unique<PdnError>(std::move(fault));
        return;
    }
    const Line line = entry.game->tree.mainLine();
    result = entry.game->result;
    opening = openingOf(line, names);
    mainLine = PackedLine(line);
}

Expected<GameRecord, PdnError> CollectedGame::record() const {
    Expected<GameRecord, PdnError> game = parseGame(text);
    if (!error)
        return game;
    PdnError fault = *error;
    fault.readablePart = game ? nullptr : game.error().readablePart;
    return fault;
}

bool areDoubles(const CollectedGame& one, const CollectedGame& other) {
    if (one.error || other.error)
        return one.text == other.text;
    const auto isSamePlayer = [&](Side side) {
        return one.players[side].compare(other.players[side], Qt::CaseInsensitive) == 0;
    };
    return one.mainLine == other.mainLine && std::ranges::all_of(bothSides, isSamePlayer) &&
           (!one.date.isKnown() || !other.date.isKnown() ||
            (one.date <= other.date.latest() && other.date <= one.date.latest()));
}

} // namespace shashki
