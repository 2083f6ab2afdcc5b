// Whatever is read as a position is valid, and reads back from its own FEN.

#include "fen.h"
#include "fuzz_target.h"

void shashki::checkInput(std::string_view input) {
    if (const auto position = parseFen(input)) {
        const auto again = parseFen(toFen(*position));
        require(!validate(*position) && again && *again == *position);
    }
}

SHASHKI_FUZZ_TARGET
