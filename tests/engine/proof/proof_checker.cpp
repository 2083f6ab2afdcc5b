#include "proof_checker.h"

#include "support/plain_rules.h"
#include "support/positions.h"
#include "tables/tables.h"

#include <QSet>

namespace shashki::test {
namespace {

/// Where the proof says that the game may go from `position`, or what is wrong there.
std::pair<std::vector<Position>, QString> stepsFrom(const Position& position, const Claim& claim,
                                                    const Tables* tables) {
    const std::map<std::string, Position> routes = plainRoutes(position);
    const bool isOwnTurn = position.toMove() == claim.side;
    std::optional<TableResult> end = tables ? tables->result(position) : std::nullopt;
    if (routes.empty())
        end = position.variant() == Variant::Giveaway ? TableResult::Win : TableResult::Loss;
    if (end) {
        const bool isMet = *end == TableResult::Draw ? !claim.wins : (*end == TableResult::Win) == isOwnTurn;
        return {{}, isMet ? "" : "a wrong result"};
    }
    const std::optional<Move> answer = isOwnTurn ? claim.answer(position) : std::nullopt;
    std::vector<Position> steps;
    for (const auto& [route, next] : routes)
        if (!isOwnTurn || (answer && position.after(*answer) == next))
            steps.push_back(next);
    return {steps, steps.empty() ? "no legal answer" : ""};
}

} // namespace

QString flawIn(const Claim& claim, const Position& root, const Tables* tables) {
    struct Visit {
        Position position;
        bool isLeaving;
    };
    QSet<QString> seen;
    QSet<QString> onLine;
    for (std::vector<Visit> waiting{{root, false}}; !waiting.empty();) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const QString text = fen(visit.position);
        if (visit.isLeaving) {
            onLine.remove(text);
        } else if (claim.wins && onLine.contains(text)) {
            return "a repetition at " + text;
        } else if (!seen.contains(text)) {
            seen.insert(text);
            onLine.insert(text);
            waiting.push_back({visit.position, true});
            const auto [steps, flaw] = stepsFrom(visit.position, claim, tables);
            if (!flaw.isEmpty())
                return flaw + " at " + text;
            for (const Position& next : steps)
                waiting.push_back({next, false});
        }
    }
    return {};
}

} // namespace shashki::test
