#include "printed/game_report.h"

namespace shashki {

PdnError GameReport::placed(PdnError error, std::string_view where) const {
    error.game = game_;
    error.line = lineOf(where);
    return error;
}

void GameReport::warn(PdnWarning warning, std::string_view where) {
    if (warnings.size() > maxWarnings)
        return;
    if (warnings.size() == maxWarnings)
        warning = {PdnWarning::Reason::More};
    warning.game = game_;
    warning.line = lineOf(where);
    warnings.push_back(std::move(warning));
}

int GameReport::lineOf(std::string_view where) const {
    return firstLine_ + static_cast<int>(std::count(text_.data(), where.data(), '\n'));
}

} // namespace shashki
