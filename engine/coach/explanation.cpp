#include "coach/explanation.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

/// The line of a reason that is no tactic shows only how the play begins.
constexpr int plainPlies = 4;

/// Whether `side` has more after `ply` moves of `better` than it can keep from then on in `worse`, or has
/// won. In giveaway, whether it has no tactic in `worse`.
bool beats(const Line& better, int ply, const Line& worse, Side side) {
    if (worse.start().rules().noMoveWins) {
        const int first = worse.start().toMove() == side ? 0 : 1;
        return !tacticIn(worse.positionAt(first), worse.moves().subspan(first));
    }
    for (int other = std::min(ply, worse.plies()); other <= worse.plies(); ++other)
        if (!mustCapture(worse.positionAt(other)) &&
            (gainAt(better, ply, side) > gainAt(worse, other, side) ||
             (!hasMove(better.positionAt(ply)) && hasMove(worse.positionAt(other)))))
            return true;
    return false;
}

Explanation::Kind resultReason(const ReviewedMove& reviewed) {
    const bool winGoes = reviewed.best.score > Score::maxEstimate() && reviewed.score <= Score::maxEstimate();
    const bool loses = reviewed.score < -Score::maxEstimate() && reviewed.best.score >= -Score::maxEstimate();
    if (winGoes && reviewed.isByTables)
        return Explanation::Kind::TableWinGone;
    if (loses)
        return reviewed.isByTables ? Explanation::Kind::TableDrawGone : Explanation::Kind::ForcedLoss;
    return winGoes ? Explanation::Kind::ForcedWinGone : Explanation::Kind::Position;
}

} // namespace

int Explanation::pieces() const {
    const Side mover = refutation.start().toMove();
    const auto lead = [mover](const Position& position) {
        return position.pieces(mover).count() - position.pieces(opponent(mover)).count();
    };
    return lead(refutation.position()) - lead(refutation.start());
}

Explanation explain(const Position& before, const ReviewedMove& reviewed) {
    const Line best = playedToRest(before, reviewed.best.moves);
    Line answered(before, std::array{reviewed.move});
    answered.append(reviewed.reply);
    const Line played = playedToRest(before, answered.moves());

    std::optional<Tactic> allowed = tacticIn(played.positionAt(1), played.moves().subspan(1));
    // To take back is not to take for nothing.
    if (allowed && allowed->kind == Tactic::Kind::Loose && reviewed.move.isCapture())
        allowed->kind = Tactic::Kind::Recapture;
    // A tactic that the best move suffers as well does not tell the two apart, nor does one in a drawn
    // ending.
    const bool staysDrawn = reviewed.isByTables && reviewed.score == Score::draw();
    if (allowed && !staysDrawn && beats(played, allowed->line.plies() + 1, best, allowed->attacker()) &&
        (gainAt(played, allowed->line.plies() + 1, allowed->attacker()) > 0 ||
         allowed->kind != Tactic::Kind::Recapture))
        return {Explanation::Kind::Allows, allowed, played.truncated(allowed->line.plies() + 1)};

    const Line opening =
        played.truncated(firstRest(played, std::min(plainPlies, played.plies())).value_or(played.plies()));
    std::optional<Tactic> missed = tacticIn(before, best.moves());
    // The move before is not known here, and may have been a capture.
    if (missed && missed->kind == Tactic::Kind::Loose)
        missed->kind = Tactic::Kind::Recapture;
    if (missed && beats(best, missed->line.plies(), played, reviewed.mover))
        return {Explanation::Kind::Misses, missed, opening};
    return {resultReason(reviewed), std::nullopt, opening};
}

QString reasonKey(const Explanation& explanation) {
    static constexpr std::array blowKeys{
        "left-to-be-taken", "exchange",     "exchange", "shot",     "fork",      "attack",
        "breakthrough",     "trapped-king", "no-moves", "material", "gives-all", "stripped"};
    static constexpr std::array otherKeys{"",           "missed-shot", "table-win", "table-draw",
                                          "forced-win", "forced-loss", "position"};
    if (explanation.kind == Explanation::Kind::Allows && explanation.tactic)
        return blowKeys[static_cast<std::size_t>(explanation.tactic->kind)];
    return otherKeys[static_cast<std::size_t>(explanation.kind)];
}

} // namespace shashki
