#include "bases/base.h"
#include "bases/replacements.h"
#include "book/book_set.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/output_values.h"
#include "cli/pdn_files.h"
#include "cli/text_table.h"
#include "cli/user_tables.h"
#include "coach/explanation.h"
#include "coach/review_notes.h"
#include "coach/review_story.h"
#include "pdn/tag_values.h"
#include "platform/cpu.h"
#include "platform/interrupt.h"
#include "wording/wording.h"

namespace shashki {
namespace {

QJsonObject reviewJson(int number, const Line& line, const Review& review) {
    QJsonArray moves;
    for (const ReviewedMove& each : review.moves) {
        const Position& before = line.positionAt(each.ply - 1);
        QJsonObject json{{"ply", each.ply},
                         {"move", moveString(before, each.move)},
                         {"score", scoreJson(each.score)},
                         {"best", moveString(before, each.best.moves.front())},
                         {"bestScore", scoreJson(each.best.score)},
                         {"judgement", judgementKey(each.judgement)}};
        if (isBlamed(each.judgement)) {
            const Explanation why = explain(before, each);
            json["fen"] = fenString(before);
            json["reason"] = reasonKey(why);
            json["text"] = describe(why, Notation::Full, Detail::WithLine);
            json["refutation"] = movesToJson(before.after(each.move), why.refutation.moves().subspan(1));
            json["pieces"] = why.pieces();
            json["forced"] = why.isForced();
            json["squares"] = QJsonArray::fromStringList(squareNames(why.squares()));
            json["bestLine"] = movesToJson(before, why.cause && !why.isAllowed() ? why.cause->line.moves()
                                                                                 : each.best.moves);
            json["bestForced"] = why.cause && !why.isAllowed() && why.cause->isForced;
        }
        moves.append(json);
    }
    const auto accuracy = [&](Side side) { return qRound(10 * review.accuracy(side)) / 10.0; };
    return {{"game", number},
            {"accuracy", QJsonObject{{"white", accuracy(Side::White)}, {"black", accuracy(Side::Black)}}},
            {"moves", moves}};
}

QString errorsTable(const GameTree& tree, const Review& review) {
    const std::vector<NodeId> nodes = tree.pathTo(tree.endOfLine());
    TextTable table(
        {{"Move"}, {"Judgement"}, {"Score", Align::Right}, {"Better"}, {"Score", Align::Right}, {"Why"}});
    for (const ReviewedMove& each : review.moves) {
        if (!isBlamed(each.judgement))
            continue;
        const NodeId node = nodes[each.ply - 1];
        const Position& before = tree.position(tree.parent(node));
        table.addRow({plainMoves(before, std::array{each.move}, tree.moveNumber(node)),
                      judgementKey(each.judgement), scoreText(each.score, each.mover),
                      moveString(before, each.best.moves.front()), scoreText(each.best.score, each.mover),
                      describe(explain(before, each), Notation::Full)});
    }
    return std::ranges::any_of(review.moves, isBlamed, &ReviewedMove::judgement) ? table.text()
                                                                                 : "No errors found.";
}

QString accuracyTable(const Tags& tags, const Review& review) {
    TextTable table({{},
                     {"Player"},
                     {"Accuracy", Align::Right},
                     {"Inaccuracies", Align::Right},
                     {"Mistakes", Align::Right},
                     {"Blunders", Align::Right}});
    for (const Side side : bothSides) {
        QStringList row{sideName(side), knownValue(tags, playerTag(side)),
                        QString::number(qRound(review.accuracy(side))) + '%'};
        for (const Judgement judgement : {Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder})
            row << QString::number(review.count(side, judgement));
        table.addRow(row);
    }
    return table.text();
}

QString playersTable(const std::map<QString, ReviewTally>& players) {
    TextTable table({{"Player"},
                     {"Games", Align::Right},
                     {"Accuracy", Align::Right},
                     {"Inaccuracies", Align::Right},
                     {"Mistakes", Align::Right},
                     {"Blunders", Align::Right}});
    for (const auto& [name, tally] : players)
        table.addRow({name, QString::number(tally.games), QString::number(qRound(tally.accuracy())) + '%',
                      QString::number(tally.inaccuracies), QString::number(tally.mistakes),
                      QString::number(tally.blunders)});
    return table.text();
}

class FileReviewer {
public:
    ExitStatus run(CommandLine& options) {
        input_.declare(options, "FILE");
        options.number("--game", "N", game_, {1, INT32_MAX}, "Review only this game, counting from 1");
        options.number("--movetime", "MS", moveTimeMs_, {1, INT32_MAX},
                       "The effort for a ply; an average one takes about half of it on one core");
        options.text("--out", "FILE", outPath_,
                     "Write the reviewed games here, with marks and better lines; may be FILE itself");
        declareThreads(options, threads_, "How many cores to use; the review is the same with any");
        declareCaptures(options, dialect_);
        Console& console = options.read();

        refuseIfTooLarge(input_.path());
        input_.selectGame(game_);
        if (!outPath_)
            return reviewEach(console, [](const PdnEntry& /*entry*/) { return true; });
        stop_ = interruptToken();
        console.makeWayFor(*outPath_);
        PdnFileWriter writer(*outPath_);
        orFail(writer.status());
        if (input_.isAt(*outPath_))
            return reviewInPlace(console, *outPath_);
        const ExitStatus status = reviewEach(console, [&](const PdnEntry& entry) {
            writer.add(textToWrite(console, entry, dialect_), static_cast<bool>(entry.game));
            return static_cast<bool>(writer.status());
        });
        if (!stop_.stop_requested() || writer.written().size > 0)
            commitGames(console, writer, PdnFileWriter::Copy::Always);
        return status;
    }

private:
    /// Edits the reviewed games as the window would, so that the others stay, and those saved meanwhile.
    ExitStatus reviewInPlace(Console& console, const QString& path) {
        Base base(path);
        const Base::Outcome games = base.read({.encoding = input_.encoding(), .isEncodingForced = true});
        if (!games)
            return console.fail(describe(games.error()));
        Replacements reviewed;
        bool writesOnTheWay = true;
        const auto keep = [&](const PdnEntry& entry) {
            const int row = entry.number - 1;
            const TextDigest old = digestOf(entry.text);
            const bool isInPlace = row < (*games)->size() && (**games)[row].summary().text == old;
            if (std::string text = textToWrite(console, entry, dialect_); text != entry.text)
                reviewed.add(isInPlace ? (**games)[row].link() : GameLink{path, GameId::None, old},
                             std::move(text));
            // Windows does not replace a file that is being read. The last write says what is wrong.
            if (writesOnTheWay && reviewed.areDue())
                writesOnTheWay = static_cast<bool>(writeBack(console, base, reviewed));
            return true;
        };
        // The finished reviews are written even if the rest of the file cannot be read.
        const ExitStatus status = console.survive([&] { return reviewEach(console, keep); });
        orFail(writeBack(console, base, reviewed));
        return status;
    }

    /// Empties `reviewed` if it succeeds.
    static Expected<void, PdnFileError> writeBack(Console& console, Base& base, Replacements& reviewed) {
        if (reviewed.games().empty())
            return {};
        std::vector<Replacements::Game> added;
        const auto edit = [&](TableDraft& draft) {
            added = reviewed.applyTo(draft);
            for (const Replacements::Game& game : added)
                draft.add(game.text);
            return Expected<void, PdnFileError>();
        };
        const auto onCutShort = [&](const QString& copy, int /*games*/) {
            console.note(base.path() + " has lost its end meanwhile. All that it had is kept as " + copy +
                         '.');
        };
        if (const Base::Outcome written = base.write(edit, {.onCutShort = onCutShort}); !written)
            return written.error();
        if (!added.empty())
            console.note(
                QString("Reviews of games that were changed meanwhile are added at the end of %1: %2.")
                    .arg(base.path(), QString::number(added.size())));
        reviewed = {};
        return {};
    }

    /// Hands each game to `take` with its review written into it, as PdnInput::read() does.
    ExitStatus reviewEach(Console& console, const std::function<bool(const PdnEntry&)>& take) {
        Engine engine(reviewEngineOptions(userTables(console, Variant::Russian)));
        const ExitStatus status = input_.read(console, [&](PdnEntry& entry) {
            if (!entry.game) {
                console.printJson(errorJson(entry.game.error()));
            } else if (!review(console, engine, entry.number, *entry.game)) {
                console.note(QString("Stopped before game %1.").arg(entry.number));
                return false;
            }
            return take(entry);
        });
        if (reviewedGames_ > 1)
            console.print(
                QString("All %1 games\n\n%2\n").arg(QString::number(reviewedGames_), playersTable(players_)));
        return status;
    }

    /// False if it was interrupted.
    bool review(Console& console, Engine& engine, int number, GameRecord& game) {
        const Line line = game.tree.mainLine();
        extendTables(console, *engine.options().tables, line.variant());
        const auto showProgress = [&](const ReviewProgress& progress) {
            console.progress(QString("game %1, %2 look, position %3 of %4")
                                 .arg(number)
                                 .arg(progress.isFirstLook ? "first" : "closer")
                                 .arg(progress.done)
                                 .arg(progress.total));
        };
        ReviewOptions options{.moveTime = Milliseconds(moveTimeMs_),
                              .isBookMove = std::bind_front(&BookSet::isSound, shippedBooks()),
                              .threads = threads_};
        options.drawRules = drawRulesOf(game.tags);
        const Review review = reviewGame(engine, line, options, stop_, showProgress);
        if (std::ssize(review.moves) < line.plies())
            return false;
        console.printJson(reviewJson(number, line, review));
        console.print(QString("Game %1\n\n%2\n\n%3\n\n%4\n")
                          .arg(QString::number(number),
                               storyOf(line, review, Notation::Full, game.tree.firstMoveNumber())
                                   .replace(QChar::Nbsp, ' '),
                               accuracyTable(game.tags, review), errorsTable(game.tree, review)));
        annotate(game.tree, review, options.moveTime);
        ++reviewedGames_;
        for (const Side side : bothSides) {
            const QString name = knownValue(game.tags, playerTag(side));
            players_[name.isEmpty() ? sideName(side) : name].add(review, side);
        }
        return true;
    }

    PdnInput input_;
    std::optional<int> game_;
    int moveTimeMs_ = static_cast<int>(ReviewOptions().moveTime.count());
    int threads_ = cpuThreads();
    int reviewedGames_ = 0;
    std::map<QString, ReviewTally> players_;
    std::optional<QString> outPath_;
    PdnDialect dialect_ = PdnDialect::Standard;
    std::stop_token stop_;
};

} // namespace

Command reviewCommand() {
    return {.name = "review",
            .summary = "Judge every move of the games in a file",
            .example = "review games.pdn --game 3 --out annotated.pdn",
            .details = "Moves are judged by the winning chance that they give away. The same game gives the "
                       "same review.\n"
                       "Scores are in men and from White's side; in JSON, for the side that made the move.\n"
                       "With --out, Ctrl+C keeps the reviews that are finished.",
            .run = [](CommandLine& options) { return FileReviewer().run(options); }};
}

} // namespace shashki
