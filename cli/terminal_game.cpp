#include "cli/terminal_game.h"

#include "cli/output_values.h"
#include "cli/rulings.h"
#include "cli/text_board.h"
#include "cli/user_tables.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

namespace shashki {
namespace {

constexpr Milliseconds adviceTime{300};

constexpr const char* requestsHelp = R"(Type a move, such as c3-d4, cd4 or c3:e5, or one of:
  moves   list the legal moves        hint    ask for a good move
  undo    take back your last move    flip    turn the board round
  board   show the board              fen     show the position as text
  draw    offer a draw                resign  give up
  quit    leave the game)";

} // namespace

TerminalGame::TerminalGame(TerminalGameSetup setup, Console& console)
    : setup_(std::move(setup)), console_(console),
      engine_({.tables = userTables(console, setup_.line.variant())}), random_(setup_.seed),
      bottom_(setup_.typed[Side::Black] && !setup_.typed[Side::White] ? Side::Black : Side::White) {}

void TerminalGame::play() {
    if (setup_.typed[bottom_])
        console_.print("Type a move such as c3-d4, or \"help\".");
    if (setup_.typed[position().toMove()])
        showBoard();
    while (!over_) {
        const Side mover = position().toMove();
        const Ruling ruling = rulingOn(setup_.line, setup_.limits.drawRules, console_);
        if (ruling.isOver())
            finish(ruling.result, reasonWord(ruling.reason), describeEnd(ruling.reason, position()));
        else if (setup_.typed[mover])
            personTurn();
        else
            computerTurn();
    }
}

void TerminalGame::computerTurn() {
    console_.progress("Thinking...");
    makeMove(chooseMove(engine_, setup_.line, setup_.computer, setup_.limits, random_)
                 .lines.front()
                 .moves.front());
}

void TerminalGame::personTurn() {
    const Side mover = position().toMove();
    const QString typed = console_.ask(sideName(mover) + "> ").value_or("quit");
    const QString request = typed.toLower();
    if (request == "quit" || request == "exit") {
        over_ = true;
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
        finish(winFor(opponent(mover)), "resignation", sideName(mover) + " resigns.");
    } else if (!request.isEmpty()) {
        const auto move = parseMove(position(), typed.toStdString());
        if (move)
            makeMove(*move);
        else
            reply(describe(move.error()));
    }
}

void TerminalGame::makeMove(Move move) {
    const QString mover = sideName(position().toMove());
    const QString text = moveString(position(), move);
    setup_.line.push(move);
    console_.printJson({{"ply", setup_.line.plies()},
                        {"side", mover.toLower()},
                        {"move", text},
                        {"fen", fenString(position())}});
    console_.print(mover + " plays " + text + '.');
    if (setup_.typed[position().toMove()])
        showBoard();
}

void TerminalGame::takeBack() {
    const int plies = setup_.typed[opponent(position().toMove())] ? 1 : 2;
    if (setup_.line.plies() < plies)
        return reply("There is no move to take back.");
    setup_.line = setup_.line.truncated(setup_.line.plies() - plies);
    console_.printJson({{"ply", setup_.line.plies()}, {"fen", fenString(position())}});
    showBoard();
}

void TerminalGame::offerDraw() {
    const bool agreed =
        setup_.typed[opponent(position().toMove())] || acceptsDraw(setup_.line, -advice().score());
    if (agreed)
        finish(GameResult::Draw, "agreement", "Draw by agreement.");
    else
        reply("The computer plays on.");
}

void TerminalGame::showBoard() {
    console_.print('\n' + textBoard(position(), bottom_) + '\n');
}

void TerminalGame::showMoves() {
    QStringList texts;
    for (const Move move : legalMoves(position()))
        texts << moveString(position(), move);
    texts.sort();
    reply(texts.join(' '));
}

SearchInfo TerminalGame::advice() const {
    // With an engine of its own, or a weak level would find the deeper search in its memory.
    return Engine({.hashMegabytes = 16, .tables = engine_.options().tables})
        .search(setup_.line, {.moveTime = adviceTime});
}

void TerminalGame::showHint() {
    const SearchInfo info = advice();
    reply(QString("Try %1 (%2).")
              .arg(moveString(position(), info.lines.front().moves.front()),
                   scoreText(info.score(), position().toMove())));
}

void TerminalGame::finish(GameResult result, const QString& reasonWord, const QString& sentence) {
    over_ = true;
    if (!setup_.typed[position().toMove()])
        showBoard();
    console_.printJson(
        {{"result", resultString(result)}, {"reason", reasonWord}, {"fen", fenString(position())}});
    console_.print(sentence);
    console_.print(
        (plainMoves(setup_.line.start(), setup_.line.moves()) + ' ' + resultString(result)).trimmed());
}

void TerminalGame::reply(const QString& text) {
    if (console_.json())
        console_.note(text);
    else
        console_.print(text);
}

} // namespace shashki
