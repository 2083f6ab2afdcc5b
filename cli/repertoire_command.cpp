#include "cli/commands.h"
#include "cli/output_values.h"
#include "cli/pdn_files.h"
#include "pdn/tag_values.h"
#include "preparation/repertoire.h"
#include "wording/line_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace shashki {
namespace {

QStringList expectedMoves(const Departure& departure) {
    QStringList moves;
    for (const Move move : departure.expected)
        moves << moveString(departure.before.position(), move);
    return moves;
}

QJsonObject departureJson(int game, const std::optional<Departure>& departure) {
    if (!departure)
        return {{"game", game},
                {"ply", QJsonValue()},
                {"move", QJsonValue()},
                {"by", QJsonValue()},
                {"expected", QJsonArray()}};
    return {{"game", game},
            {"ply", departure->before.plies() + 1},
            {"move", moveString(departure->before.position(), departure->move)},
            {"by", departure->isMine ? "me" : "opponent"},
            {"expected", QJsonArray::fromStringList(expectedMoves(*departure))}};
}

QString departureSentence(const Departure& departure) {
    const Line& before = departure.before;
    return QString("%1 left the repertoire with %2; prepared: %3.")
        .arg(departure.isMine ? "you" : "the opponent",
             plainMoves(before.position(), std::array{departure.move}, moveNumberAt(before, before.plies())),
             expectedMoves(departure).join(", "));
}

ExitStatus runRepertoireCompare(CommandLine& options) {
    QString repertoirePath;
    PdnInput games;
    Side side = Side::White;
    options.text("REPERTOIRE", {}, repertoirePath, "A PDN file of prepared lines").required = true;
    games.declare(options, "GAMES");
    Option& colour = options.choice("--side", side, {{"white", Side::White}, {"black", Side::Black}},
                                    "The colour that the repertoire is for");
    colour.required = true;
    colour.defaultValue.clear();
    Console& console = options.read();

    games.dropOversizedText();
    Repertoire repertoire(side);
    const ExitStatus status = games.forFile(repertoirePath).read(console, [&](const PdnEntry& entry) {
        if (entry.game)
            repertoire.add(entry.game->tree);
        return true;
    });
    if (repertoire.isEmpty())
        throw CommandError(repertoirePath + " has no prepared moves.");

    const auto compare = [&](const PdnEntry& entry) {
        if (!entry.game) {
            console.printJson(errorJson(entry.game.error()));
            return true;
        }
        const Line line = entry.game->tree.mainLine();
        const std::optional<Departure> departure = repertoire.departureOf(line);
        console.printJson(departureJson(entry.number, departure));
        const QString players = playersOf(entry.game->tags);
        const char* stayed = repertoire.contains(line.start()) ? "stayed in the repertoire."
                                                               : "begins outside the repertoire.";
        console.print(QString("Game %1%2: %3")
                          .arg(QString::number(entry.number), players.isEmpty() ? players : ", " + players,
                               departure ? departureSentence(*departure) : stayed));
        return true;
    };
    return std::max(status, games.read(console, compare));
}

} // namespace

Command repertoireCommand() {
    return {.name = "repertoire",
            .summary = "Work with prepared lines",
            .example = "repertoire compare white.pdn games.pdn --side white",
            .subcommands = {
                {.name = "compare",
                 .summary = "Say who left a repertoire in each game, where, and what was prepared",
                 .example = "repertoire compare white.pdn games.pdn --side white",
                 .details = "A game that comes back by another order of moves is in the repertoire again.\n"
                            "Your own moves that are marked ? or ?? are not prepared.",
                 .run = runRepertoireCompare}}};
}

} // namespace shashki
