#include "review/review_json.h"

#include "common/stored_names.h"
#include "wording/line_text.h"

#include <QJsonObject>

namespace shashki {
namespace {

constexpr StoredNames<Judgement, 7> storedJudgements{
    {"best", "good", "inaccuracy", "mistake", "blunder", "forced", "book"}};

std::optional<Score> scoreFromJson(const QJsonValue& json) {
    const Score score(json.toInt(Score::infinity().value()));
    return score > -Score::infinity() && score < Score::infinity() ? std::optional(score) : std::nullopt;
}

} // namespace

QJsonArray toJson(const Review& review, const Line& game) {
    QJsonArray json;
    for (const ReviewedMove& each : review.moves) {
        const Move best = each.best.moves.front();
        json << QJsonObject{{"judgement", storedJudgements.toJson(each.judgement)},
                            {"score", each.score.value()},
                            {"best", moveToJson(game.positionAt(each.ply - 1), best)},
                            {"bestScore", each.best.score.value()}};
    }
    return json;
}

Review reviewFromJson(const QJsonArray& json, const Line& game) {
    Review review;
    for (int ply = 0; ply < game.plies() && ply < json.size(); ++ply) {
        const QJsonValue entry = json[ply];
        const Position& before = game.positionAt(ply);
        const auto judgement = storedJudgements.fromJson(entry["judgement"]);
        const auto score = scoreFromJson(entry["score"]);
        const auto best = moveFromJson(before, entry["best"]);
        const auto bestScore = scoreFromJson(entry["bestScore"]);
        if (!judgement || !score || !best || !bestScore)
            break;
        review.moves.push_back(
            {ply + 1, before.toMove(), game.moves()[ply], *judgement, *score, {*bestScore, {*best}}});
    }
    return review;
}

} // namespace shashki
