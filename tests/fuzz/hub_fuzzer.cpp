// Any line can be read, and a game that it sets up reads back from the message that we would send.

#include "fuzz_target.h"
#include "hub/hub_notation.h"

void shashki::checkInput(std::string_view input) {
    const HubMessage message = parseHubLine(input);
    if (const auto limits = readLevelMessage(message))
        require(parseHubLine(toHubLine(levelMessage(*limits))).command == "level");
    for (const MoveNumbers numbers : {MoveNumbers::Standard, MoveNumbers::FromA1}) {
        if (const auto line = readPosMessage(message, numbers)) {
            const auto again = readPosMessage(parseHubLine(toHubLine(posMessage(*line))));
            require(again && again->position() == line->position());
        }
    }
}

SHASHKI_FUZZ_TARGET
