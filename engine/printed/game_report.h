#pragma once

#include "pdn/pdn_error.h"

namespace shashki {

/// Gives the faults and warnings of one game their place in its file. `where` is always a part of its text.
class GameReport {
public:
    GameReport(std::string_view text, int game, int firstLine)
        : text_(text), game_(game), firstLine_(firstLine) {}

    PdnError placed(PdnError error, std::string_view where) const;
    void warn(PdnWarning warning, std::string_view where);

    std::vector<PdnWarning> warnings;

private:
    int lineOf(std::string_view where) const;

    std::string_view text_;
    int game_;
    int firstLine_;
};

} // namespace shashki
