#include "bases/base.h"
#include "book/named_positions.h"
#include "cli/commands.h"
#include "cli/pdn_files.h"
#include "cli/text_table.h"
#include "preparation/player_search.h"
#include "wording/wording.h"

#include <QJsonObject>

namespace shashki {
namespace {

/// The games that cannot be read are told on stderr.
ExitStatus addBase(std::vector<SharedGames>& bases, const QString& path, const BaseOptions& options,
                   Console& console) {
    // To a base, a file that is missing is one that has no games yet.
    orFail(PdnReader::open(path, {.encoding = options.encoding}));
    const SharedGames games = bases.emplace_back(orFail(Base(path).read(options)));
    if (games->size() == 0)
        return console.fail(path + " holds no games.");
    for (int row = 0; row < games->size(); ++row)
        if (!(*games)[row].summary().isReadable())
            if (const PdnEntry entry = orFail((*games)[row].read()); !entry.game)
                console.fail(path + ": " + describe(entry.game.error()));
    return games->unreadableCount() == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus runPdnPlayer(CommandLine& options) {
    QStringList paths;
    PdnInput input;
    PlayerFilter player;
    options.texts("FILE", {}, paths, "PDN files").required = true;
    options.text("--name", "TEXT", player.name, "Any part of the player's name").required = true;
    input.declareEncoding(options);
    Console& console = options.read();
    refuseIf(player.name.simplified().isEmpty(), "--name takes a part of a name, and is empty");

    const BaseOptions reading{.encoding = input.encoding(),
                              .isEncodingForced = input.encoding().has_value(),
                              .openings = std::make_shared<OpeningNames>(namedPositions())};
    std::vector<SharedGames> bases;
    ExitStatus status = ExitStatus::Done;
    for (const QString& path : std::as_const(paths))
        status = std::max(status, console.survive([&] { return addBase(bases, path, reading, console); }));

    TextTable table({{"Colour"},
                     {"Opening"},
                     {"Games", Align::Right},
                     {"Won", Align::Right},
                     {"Drawn", Align::Right},
                     {"Lost", Align::Right}});
    bool hasGames = false;
    for (const Side side : bothSides) {
        for (const auto& [opening, tally] : tallyByOpening(gamesOfPlayer(bases, player, side))) {
            hasGames = true;
            console.printJson({{"side", side == Side::White ? "white" : "black"},
                               {"opening", opening},
                               {"games", tally.games},
                               {"wins", tally.wins(side)},
                               {"draws", tally.draws},
                               {"losses", tally.wins(opponent(side))}});
            table.addRow({sideName(side), opening, QString::number(tally.games),
                          QString::number(tally.wins(side)), QString::number(tally.draws),
                          QString::number(tally.wins(opponent(side)))});
        }
    }
    if (!bases.empty())
        console.print(hasGames ? table.text() : "No game has such a player.");
    return status;
}

} // namespace

Command pdnPlayerCommand() {
    return {.name = "player",
            .summary = "Sum up a player's results by colour and opening",
            .example = "pdn player games.pdn --name Ivanov",
            .details = "The name matches in either case, with or without the dots of yo. An unfinished game\n"
                       "counts only among the games.",
            .run = runPdnPlayer};
}

} // namespace shashki
