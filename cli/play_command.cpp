#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/user_tables.h"
#include "match/engine_player.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

#include <QRandomGenerator>

namespace shashki {
namespace {

struct TerminalGameSetup {
    Line line;
    /// The sides whose moves are typed; the computer has the others.
    BySide<bool> typed;
    ComputerPlayer computer;
    SearchLimits limits;
    std::uint64_t seed = 0;
};

constexpr Milliseconds adviceTime{300};

constexpr const char* requestsHelp = R"(Type a move, such as c3-d4, cd4 or c3:e5, or one of:
  moves   list the legal moves        hint    ask for a good move
  undo    take back your last move    flip    turn the board round
  board   show the board              fen     show the position as text
  draw    offer a draw                resign  give up
  quit    leave the game)";

/// The person at the terminal, for one side or both. Moves and requests are read from stdin.
class TerminalGame : Player, GameSession::Host {
public:
    TerminalGame(const TerminalGameSetup& setup, Console& console)
        : setup_(setup), console_(console), tables_(userTables(console, setup.line.variant())),
          bottom_(setup.typed[Side::Black] && !setup.typed[Side::White] ? Side::Black : Side::White),
          game_{.line = setup.line} {
        for (const Move move : setup.line.moves())
            game_.moves.push_back({move});
    }

    void play() {
        const auto computer = ownPlayer({.tables = tables_}, setup_.computer);
        (void)computer->newGame({setup_.limits, setup_.seed});
        GameSession::Terms terms{.drawRules = setup_.limits.drawRules, .tables = tables_};
        for (const Side side : bothSides)
            terms.players[side] = setup_.typed[side] ? static_cast<Player*>(this) : computer.get();
        session_.setTerms(terms);
        if (setup_.typed[bottom_])
            console_.print("Type a move such as c3-d4, or \"help\".");
        showTurn();
        session_.proceed();
        if (game_.ending)
            showEnding(*game_.ending);
    }

private:
    const Position& position() const { return game_.line.position(); }

    bool holdsTheGame() const override { return hasQuit_; }

    void go(GameSession& session) override {
        const auto typed = console_.ask(sideName(game_.toMove()) + "> ");
        obey(typed.value_or("quit"));
        session.proceed();
    }

    void obey(const QString& typed) {
        const QString request = typed.toLower();
        if (request == "quit" || request == "exit") {
            hasQuit_ = true;
        } else if (request == "help" || request == "?") {
            reply(requestsHelp);
        } else if (request == "moves") {
            showMoves();
        } else if (request == "hint") {
            showHint();
        } else if (request == "undo" || request == "back") {
            takeBack();
        } else if (request == "board" || request == "flip") {
            bottom_ = request == "flip" ? opponent(bottom_) : bottom_;
            showBoard();
        } else if (request == "fen") {
            reply(fenString(position()));
        } else if (request == "draw") {
            offerDraw();
        } else if (request == "resign") {
            session_.lose(game_.toMove(), GameEnding::Cause::Resignation);
        } else if (const auto move = parseMove(position(), typed.toStdString())) {
            session_.play(*move);
        } else if (!request.isEmpty()) {
            reply(describe(move.error()));
        }
    }

    void moved(Side mover) override {
        const QString text =
            moveString(game_.line.positionAt(game_.line.plies() - 1), game_.line.moves().back());
        console_.printJson({{"ply", game_.line.plies()},
                            {"side", sideName(mover).toLower()},
                            {"move", text},
                            {"fen", fenString(position())}});
        console_.print(sideName(mover) + " plays " + text + '.');
        showTurn();
    }

    void takeBack() {
        if (!session_.canTakeBack())
            return reply("There is no move to take back.");
        session_.takeBack();
        console_.printJson({{"ply", game_.line.plies()}, {"fen", fenString(position())}});
        showBoard();
    }

    void offerDraw() {
        if (setup_.typed[opponent(game_.toMove())] || acceptsDraw(game_.line, -advice().score()))
            session_.agreeOnDraw();
        else
            reply("The computer plays on.");
    }

    void showBoard() { console_.print('\n' + textBoard(position(), bottom_) + '\n'); }

    void showTurn() {
        if (setup_.typed[game_.toMove()])
            showBoard();
        else
            console_.progress("Thinking...");
    }

    void showMoves() {
        QStringList texts;
        for (const Move move : legalMoves(position()))
            texts << moveString(position(), move);
        texts.sort();
        reply(texts.join(' '));
    }

    /// With an engine of its own, or a weak level would find the deeper search in its memory.
    SearchInfo advice() const {
        return Engine({.hashMegabytes = 16, .tables = tables_}).search(game_.line, {.moveTime = adviceTime});
    }

    void showHint() {
        const SearchInfo info = advice();
        reply(QString("Try %1 (%2).")
                  .arg(moveString(position(), info.lines.front().moves.front()),
                       scoreText(info.score(), game_.toMove())));
    }

    void showEnding(const GameEnding& ending) {
        if (!setup_.typed[game_.toMove()])
            showBoard();
        const QString result = resultString(ending.result);
        console_.printJson(
            {{"result", result}, {"reason", endingWord(ending)}, {"fen", fenString(position())}});
        if (ending.cause == GameEnding::Cause::Resignation)
            console_.print(sideName(game_.toMove()) + " resigns.");
        else
            console_.print(ending.cause == GameEnding::Cause::Rules ? describeEnd(ending.reason, position())
                                                                    : "Draw by agreement.");
        console_.print((plainMoves(game_.line.start(), game_.line.moves()) + ' ' + result).trimmed());
    }

    /// A reply to what was typed, which must not be lost with --json.
    void reply(const QString& text) {
        if (console_.json())
            console_.note(text);
        else
            console_.print(text);
    }

    const TerminalGameSetup& setup_;
    Console& console_;
    std::shared_ptr<const Tables> tables_;
    Side bottom_;
    bool hasQuit_ = false;
    GameState game_;
    GameSession session_{game_, *this};
};

ExitStatus runPlay(CommandLine& options) {
    int level = 4;
    BySide<bool> typed{{true, false}};
    BookStyle bookStyle = BookStyle::Varied;
    std::optional<QString> bookPath;
    SearchLimits limits;
    std::optional<std::uint64_t> seed;
    options.number("--level", "N", level, {numberOf(Level::Weakest), numberOf(Level::Strongest)},
                   "The computer's strength, from 1 to 10");
    options.choice(
        "--side", typed,
        {{"white", {{true, false}}}, {"black", {{false, true}}}, {"both", {{true, true}}}, {"none", {}}},
        "The side that you play");
    PositionOptions given(options);
    options.numberAs<Milliseconds>("--movetime", "MS", limits.moveTime, {1, INT32_MAX},
                                   "The computer's longest time for a move");
    options.number("--depth", "D", limits.depth, {1, maxSearchDepth}, "Its greatest depth, in plies");
    declareBookStyle(options, "--book-style", bookStyle);
    options.text("--book", "FILE", bookPath, "A book of your own, to go before the built-in one");
    declareDrawRules(options, limits.drawRules);
    declareSeed(options, seed, "Repeat the computer's random choices");
    Console& console = options.read();

    const Line line = given.line();
    ComputerPlayer computer{levelFromNumber(level), shippedBooks(), bookStyle, true};
    ExitStatus status = ExitStatus::Done;
    try {
        computer.books.own = bookPath ? loadBook(*bookPath) : nullptr;
    } catch (const CommandError& error) {
        status = console.fail(error.words + "\nPlay goes on with the built-in book.");
    }
    TerminalGame({line, typed, computer, limits, seed.value_or(QRandomGenerator::global()->generate64())},
                 console)
        .play();
    return status;
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .summary = "Play a game in the terminal",
            .example = "play --level 3 --side black",
            .details =
                "Type \"help\" during the game for hints, taking back and the rest. The end of input quits.",
            .run = runPlay};
}

} // namespace shashki
