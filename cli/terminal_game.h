#pragma once

#include "cli/console.h"
#include "game/game_result.h"
#include "levels/computer_player.h"

namespace shashki {

struct TerminalGameSetup {
    Line line;
    /// The sides whose moves are typed; the computer has the others.
    BySide<bool> typed;
    ComputerPlayer computer;
    SearchLimits limits;
    std::uint64_t seed = 0;
};

/// One game, with moves and requests read from stdin.
class TerminalGame {
public:
    TerminalGame(TerminalGameSetup setup, Console& console);

    /// Until the game or the input ends.
    void play();

private:
    void computerTurn();
    void personTurn();
    void makeMove(Move move);
    void takeBack();
    void offerDraw();
    void showBoard();
    void showMoves();
    SearchInfo advice() const;
    void showHint();
    void finish(GameResult result, const QString& reasonWord, const QString& sentence);
    /// A reply to what was typed, which must not be lost with --json.
    void reply(const QString& text);

    const Position& position() const { return setup_.line.position(); }

    TerminalGameSetup setup_;
    Console& console_;
    Engine engine_;
    Random random_;
    Side bottom_;
    bool over_ = false;
};

} // namespace shashki
