#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "platform/interrupt.h"
#include "preparation/practical_chances.h"
#include "rules/move_generator.h"
#include "search/engine.h"
#include "search/line_shares.h"
#include "wording/wording.h"

namespace shashki {
namespace {

qint64 wholeMs(const SearchInfo& info) {
    return std::chrono::floor<Milliseconds>(info.elapsed).count();
}

/// For each line. Ctrl+C does not cut these searches short, as their counts would then be wrong.
std::vector<Replies> repliesTo(Engine& engine, const Line& line, const SearchInfo& info) {
    std::vector<Replies> replies;
    for (const ScoredLine& each : info.lines) {
        Line after = line;
        after.push(each.moves.front());
        replies.push_back(countReplies(engine, after,
                                       std::clamp<std::uint64_t>(info.nodes / (2 * info.lines.size()),
                                                                 usualReplyNodes, 20 * usualReplyNodes)));
    }
    return replies;
}

QJsonObject analysisJson(const Position& position, const SearchInfo& info, std::span<const Replies> replies,
                         const Tables* tables) {
    QJsonArray lines;
    for (const ScoredLine& line : info.lines) {
        QJsonObject object{{"score", scoreJson(line.inTheory.value_or(line.score))},
                           {"wdl", sharesJson(sharesOf(line, position, tables))},
                           {"moves", movesToJson(position, line.moves)}};
        if (line.inTheory)
            object["theoretical"] = true;
        if (line.progressPlies)
            object["progress"] = *line.progressPlies;
        if (!replies.empty()) {
            object["replies"] = replies[lines.size()].legal;
            object["holding"] = replies[lines.size()].holding;
        }
        lines.append(object);
    }
    const std::optional<Move> best = info.best();
    return {{"best", best ? QJsonValue(moveString(position, *best)) : QJsonValue()},
            {"depth", info.depth},
            {"nodes", static_cast<qint64>(info.nodes)},
            {"ms", wholeMs(info)},
            {"lines", lines}};
}

QString analysisText(const Position& position, const SearchInfo& info, std::span<const Replies> replies,
                     const Tables* tables) {
    if (info.lines.empty())
        return describeEnd(EndReason::NoMoves, position);
    TextTable table({{"Score", Align::Right}, {"White-draw-Black", Align::Right}, {"Line"}});
    for (std::size_t index = 0; index < info.lines.size(); ++index) {
        const ScoredLine& line = info.lines[index];
        const QString holding =
            replies.empty()
                ? QString()
                : QString("(%1 of %2 replies hold) ").arg(replies[index].holding).arg(replies[index].legal);
        const OutcomeShares shares = sharesOf(line, position, tables);
        table.addRow({scoreText(line.score, position.toMove()),
                      sharesText(position.toMove() == Side::White ? shares : shares.reversed()),
                      holding + plainMoves(position, line.moves) +
                          (line.inTheory ? " (drawn by the rules; in theory " +
                                               scoreText(*line.inTheory, position.toMove()) + ')'
                                         : QString())});
    }
    return table.text() + QString("\n\nBest move %1. Depth %2, %3 nodes in %4 ms.")
                              .arg(moveString(position, info.lines.front().moves.front()))
                              .arg(info.depth)
                              .arg(withCommas(info.nodes))
                              .arg(wholeMs(info));
}

/// `text` has moves of one position, between spaces or commas.
std::vector<Move> namedMoves(const Position& position, QString text, const QString& option) {
    std::vector<Move> moves;
    for (const QString& word : text.replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts))
        moves.push_back(orFail(parseMove(position, word.toStdString()), option));
    return moves;
}

/// Those that --only and --without leave; none if neither is given.
std::vector<Move> chosenMoves(const Position& position, const std::optional<QString>& only,
                              const QString& without) {
    const std::vector<Move> wanted = namedMoves(position, only.value_or(QString()), "--only");
    const std::vector<Move> unwanted = namedMoves(position, without, "--without");
    if (!only && unwanted.empty())
        return {};
    std::vector<Move> moves;
    std::ranges::copy_if(legalMoves(position), std::back_inserter(moves), [&](Move move) {
        return (!only || std::ranges::count(wanted, move) > 0) && std::ranges::count(unwanted, move) == 0;
    });
    if (moves.empty())
        throw CommandError(wanted.empty() && only ? "--only: it names no move."
                                                  : "--without: it leaves no move to analyse.");
    return moves;
}

ExitStatus runAnalyze(CommandLine& options) {
    SearchLimits limits;
    EngineOptions settings;
    bool noTables = false;
    bool withReplies = false;
    std::optional<QString> only;
    QString without;
    PositionOptions given(options);
    options.numberAs<Milliseconds>("--movetime", "MS", limits.moveTime, {1, INT32_MAX},
                                   "Stop after this time (default: 1000, if there is no other limit)");
    options.number("--depth", "D", limits.depth, {1, maxSearchDepth}, "Stop at this depth, in plies");
    options.number("--nodes", "N", limits.nodes, {1, INT64_MAX}, "Stop after this many nodes");
    options.number("--lines", "K", limits.lines, {1, MoveList::capacity}, "Show this many best moves");
    options.text("--only", "MOVES", only, "Analyse only these moves, as in \"c3-d4 g3-h4\"");
    options.text("--without", "MOVES", without, "Leave these moves out");
    options.flag("--replies", withReplies, "Count the answers to each move, and those that do not lose");
    declareThreads(options, settings.threads, "Threads that search");
    options.number("--hash", "MB", settings.hashMegabytes, {1, EngineOptions::maxHashMegabytes},
                   "Size of the transposition table");
    options.flag("--no-tables", noTables, "Do not use the endgame tables");
    Console& console = options.read();

    const Line line = given.line();
    limits.onlyMoves = chosenMoves(line.position(), only, without);
    if (!limits.moveTime && !limits.depth && !limits.nodes)
        limits.moveTime = Milliseconds(1000);
    if (!noTables)
        settings.tables = userTables(console, line.variant());

    const Position& position = line.position();
    const auto showProgress = [&](const SearchInfo& sofar) {
        if (!sofar.lines.empty())
            console.progress(QString("depth %1  %2  %3")
                                 .arg(sofar.depth)
                                 .arg(scoreText(sofar.score(), position.toMove()),
                                      plainMoves(position, sofar.lines.front().moves)));
    };
    Engine engine(settings);
    noteSmallerHash(console, engine, settings.hashMegabytes);
    const SearchInfo info = engine.search(line, limits, interruptToken(), showProgress);
    const std::vector<Replies> replies = withReplies ? repliesTo(engine, line, info) : std::vector<Replies>();
    console.printJson(analysisJson(position, info, replies, settings.tables.get()));
    console.print(textBoard(position) + "\n\n" +
                  analysisText(position, info, replies, settings.tables.get()));
    return ExitStatus::Done;
}

} // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .summary = "Find the best moves of a position",
            .example = "analyze --moves \"c3-d4 b6-a5\" --lines 3",
            .details =
                "The search ends at the first limit that it meets, or at Ctrl+C. It never uses the book.\n"
                "Scores are in men and from White's side; in JSON, for the side to move. Beside each is how\n"
                "many of a hundred games between strong players White would win, draw and lose.",
            .run = runAnalyze};
}

} // namespace shashki
