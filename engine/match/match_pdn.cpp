#include "match/match_pdn.h"

#include "pdn/written_tags.h"
#include "wording/wording.h"

#include <QDate>

namespace shashki {
namespace {

/// "+0.35/17 20.1ms".
QString moveComment(const EngineAnswer& move, Side mover) {
    if (move.forced || !move.score)
        return {};
    return QString("%1/%2 %3ms")
        .arg(compactScoreText(*move.score, mover))
        .arg(move.depth)
        .arg(move.time.count() / 1000.0, 0, 'f', 1);
}

std::string terminationOf(const MatchGame& game) {
    if (!game.fault)
        return game.ending->cause == GameEnding::Cause::Rules ? "normal" : "adjudication";
    if (game.fault->kind == EngineFault::Kind::IllegalMove)
        return "rules infraction";
    return game.fault->kind == EngineFault::Kind::OutOfTime ? "time forfeit" : "abandoned";
}

} // namespace

GameRecord matchGameRecord(const MatchPlan& plan, const MatchGame& game, int index, int number) {
    GameRecord record{.tags = {{"Event", "Engine match"},
                               {"Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString()},
                               {"Round", std::to_string(number)}},
                      .tree = GameTree(game.line.start()),
                      .result = game.result()};
    for (const Side side : bothSides)
        record.tags.set(playerTag(side), plan.entrants[entrantOf(index, side)].name.toStdString());
    record.tags.set("Termination", terminationOf(game));
    record.tags.set(terminationDetailsTag, describeEnding(game).toStdString());

    NodeId node = NodeId::Root;
    for (const EngineAnswer& move : game.answers) {
        const Side mover = record.tree.position(node).toMove();
        node = record.tree.play(node, move.move);
        record.tree.setComment(node, moveComment(move, mover).toStdString());
    }
    return record;
}

} // namespace shashki
