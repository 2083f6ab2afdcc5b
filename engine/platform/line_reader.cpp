#include "platform/line_reader.h"

#include <istream>
#include <limits>
#include <utility>

namespace shashki {

std::optional<std::string> LineReader::next() {
    if (std::exchange(isInLongLine_, false))
        input_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    std::string line;
    for (char character = 0; !isInLongLine_ && input_.get(character);) {
        if (character == '\n')
            return line.ends_with('\r') ? line.substr(0, line.size() - 1) : line;
        line += character;
        isInLongLine_ = line.size() > maxLineBytes + (character == '\r' ? 1 : 0);
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

} // namespace shashki
