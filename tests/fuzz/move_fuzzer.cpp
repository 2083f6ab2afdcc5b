// The input is a FEN and, on a second line, a move. Whatever is read as a move is legal, and reads
// back from both notations.

#include "fuzz_target.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"

void shashki::checkInput(std::string_view input) {
    const std::size_t lineEnd = input.find('\n');
    const auto given = parseFen(input.substr(0, lineEnd));
    const Position position = given ? *given : Position::start();
    const auto move = parseMove(position, input.substr(lineEnd == std::string_view::npos ? 0 : lineEnd));
    if (!move)
        return;
    require(legalMoves(position).contains(*move));
    for (const Notation notation : {Notation::Full, Notation::Short}) {
        const auto again = parseMove(position, moveText(position, *move, notation));
        require(again && *again == *move);
    }
}

SHASHKI_FUZZ_TARGET
