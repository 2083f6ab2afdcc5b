// Whatever is read as a position is valid, and reads back from its own FEN.

#include "fuzz_target.h"
#include "rules/fen.h"

void shashki::checkInput(std::string_view input) {
    if (const auto position = parseFen(input)) {
        const auto again = parseFen(toFen(*position));
        require(checkPosition(*position) && again && *again == *position);
    }
}

SHASHKI_FUZZ_TARGET
