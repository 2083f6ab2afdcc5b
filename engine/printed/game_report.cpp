#include "printed/game_report.h"

#include "pdn/pdn_text.h"

namespace shashki {

PdnError GameReport::placed(PdnError error, std::string_view where) {
    note(TextPart::Role::Doubt, where);
    error.game = place_.game;
    error.line = lineOf(where);
    return error;
}

PdnError GameReport::fault(PdnError::Reason reason, std::string_view where) {
    return placed({.reason = reason, .text = shortened(where)}, where);
}

void GameReport::warn(PdnWarning::Reason reason, std::string_view where) {
    warn({reason, shortened(where)}, where);
}

void GameReport::warn(PdnWarning warning, std::string_view where) {
    if (warnings.size() > maxWarnings)
        return;
    if (warnings.size() == maxWarnings)
        warning = {PdnWarning::Reason::More};
    note(TextPart::Role::Doubt, where);
    warning.game = place_.game;
    warning.line = lineOf(where);
    warnings.push_back(std::move(warning));
}

void GameReport::warnOfCut(PdnWarning::Reason reason, const PdnError& cause, std::string_view where) {
    warn({.reason = reason, .text = shortened(where), .cause = std::make_shared<PdnError>(cause)}, where);
}

void GameReport::warnOfScan(std::string_view where, const std::string& meant) {
    warn({.reason = PdnWarning::Reason::Scanned, .text = shortened(where), .meant = meant}, where);
}

void GameReport::note(TextPart::Role role, std::string_view where) {
    parts.push_back({role, offsetOf(where), offsetOf(where) + where.size()});
}

int GameReport::lineOf(std::string_view where) const {
    const auto breaks = static_cast<int>(std::count(text_.data(), where.data(), '\n'));
    const int skipped = breaks < place_.problemLines ? 0 : place_.linesToAnswer - place_.problemLines;
    return place_.line + breaks + skipped;
}

} // namespace shashki
