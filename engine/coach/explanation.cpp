#include "coach/explanation.h"

#include "coach/tactic.h"

namespace shashki {
namespace {

/// Where no cause is shown, a line only shows how the play begins.
constexpr int plainPlies = 4;

/// In the order of Cause::Kind.
constexpr std::array causeKeys{"left-to-be-taken",
                               "capture",
                               "exchange",
                               "shot",
                               "fork",
                               "attack",
                               "breakthrough",
                               "trapped-king",
                               "blocked",
                               "gives-all",
                               "combination",
                               "sacrifice",
                               "outpost",
                               "hanging-man",
                               "weak-man",
                               "king-hunt",
                               "king-road",
                               "back-rank",
                               "weak-flank",
                               "race",
                               "shot-threat",
                               "forbidden-move",
                               "bind",
                               "opposition",
                               "surrounded",
                               "no-moves",
                               "zugzwang",
                               "squeeze",
                               "few-moves",
                               "centre",
                               "wedge",
                               "edge",
                               "backward-man",
                               "overloaded-flank",
                               "relief",
                               "long-diagonal",
                               "move-count",
                               "material",
                               "prevention",
                               "crowned",
                               "stranded-man",
                               "fewer-men"};
static_assert(causeKeys.size() == static_cast<std::size_t>(Cause::Kind::FewerMen) + 1);

QString resultKey(const Explanation& explanation) {
    const bool winGoes =
        explanation.before > Score::maxEstimate() && explanation.after <= Score::maxEstimate();
    const bool loses =
        explanation.after < -Score::maxEstimate() && explanation.before >= -Score::maxEstimate();
    if (winGoes && explanation.isByTables)
        return "table-win";
    if (loses)
        return explanation.isByTables ? "table-draw" : "forced-loss";
    return winGoes ? "forced-win" : "position";
}

bool givesMore(const Position& before, const ReviewedMove& reviewed) {
    constexpr int soon = 6;
    const auto gainIn = [&](std::vector<Move> moves, int plies) {
        moves.resize(std::min<std::size_t>(moves.size(), plies));
        const Line line = playedToRest(before, moves);
        return gainAt(line, line.plies(), before.toMove());
    };
    std::vector<Move> played{reviewed.move};
    played.insert(played.end(), reviewed.reply.begin(), reviewed.reply.end());
    return gainIn(played, 1) < 0 && gainIn(played, soon) < gainIn(reviewed.best.moves, soon);
}

} // namespace

Demonstration demonstrationOf(const Cause& cause) {
    constexpr std::size_t mostTries = 4;
    const Line played = cause.tries.empty() ? cause.line : cause.line.truncated(cause.triesPly());
    Demonstration shown{{played}, cause.men};
    if (cause.barred) {
        shown.lines = {played.truncated(cause.onset), *cause.barred};
        if (played.plies() > cause.onset)
            shown.lines.emplace_back(played.positionAt(cause.onset), played.moves().subspan(cause.onset));
    }
    shown.lines.insert(shown.lines.end(), cause.tries.begin(),
                       cause.tries.begin() +
                           static_cast<std::ptrdiff_t>(std::min(mostTries, cause.tries.size())));
    return shown;
}

SquareSet Explanation::squares() const {
    if (!cause)
        return {};
    const Move move = refutation.moves().front();
    const bool hasMoved = !isAllowed() && cause->men.contains(move.from());
    return (cause->men | (hasMoved ? SquareSet(move.to()) : SquareSet())) &
           refutation.positionAt(1).occupied();
}

Demonstration Explanation::shown() const {
    return cause && cause->line.plies() > 0 ? demonstrationOf(*cause) : Demonstration{{refutation}};
}

int Explanation::pieces() const {
    const auto lead = [this](const Position& position) {
        return position.pieces(mover()).count() - position.pieces(opponent(mover())).count();
    };
    return lead(refutation.position()) - lead(refutation.start());
}

Explanation explain(const Position& before, const ReviewedMove& reviewed) {
    Explanation why{reviewed.best.score, reviewed.score, reviewed.isByTables,
                    reviewed.cause ? std::optional(*reviewed.cause) : std::nullopt,
                    Line(before, std::array{reviewed.move})};
    why.givesMore = givesMore(before, reviewed);
    if (why.cause && why.isAllowed()) {
        why.refutation.append(why.cause->line.moves());
        if (why.cause->line.plies() == why.cause->triesPly() && !why.cause->tries.empty())
            why.refutation.append(why.cause->tries.front().moves());
        return why;
    }
    why.refutation.append(reviewed.reply);
    const Line played = playedToRest(before, why.refutation.moves());
    why.refutation =
        played.truncated(firstRest(played, std::min(plainPlies, played.plies())).value_or(played.plies()));
    return why;
}

QString causeKey(Cause::Kind kind) {
    return causeKeys[static_cast<std::size_t>(kind)];
}

std::optional<Cause::Kind> causeFromKey(const QString& key) {
    const auto* found = std::ranges::find_if(causeKeys, [&](const char* each) { return key == each; });
    return found == causeKeys.end() ? std::nullopt
                                    : std::optional(static_cast<Cause::Kind>(found - causeKeys.begin()));
}

QStringList squareNames(SquareSet squares) {
    QStringList names;
    for (const Square square : squares)
        names << QString::fromStdString(nameOf(square));
    names.sort();
    return names;
}

SquareSet squaresIn(const QString& text) {
    SquareSet squares;
    for (const Square square : SquareSet::board())
        if (text.contains(QString::fromStdString(nameOf(square))))
            squares |= SquareSet(square);
    return squares;
}

QString reasonKey(const Explanation& explanation) {
    const std::optional<Cause>& cause = explanation.cause;
    if (!cause)
        return resultKey(explanation);
    if (explanation.isAllowed())
        return causeKey(cause->kind);
    return "missed-" + causeKey(cause->isTactic() ? Cause::Kind::Shot : cause->kind);
}

} // namespace shashki
