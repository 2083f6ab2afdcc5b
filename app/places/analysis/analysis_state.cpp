#include "analysis/analysis_state.h"

#include "pdn/pdn_reader.h"
#include "pdn/pdn_writer.h"
#include "review/review_json.h"

namespace shashki {
namespace {

/// Ids do not survive PDN, so a node is stored as the choice made at each move on the way to it.
QJsonArray choicesTo(const GameTree& tree, NodeId node) {
    QJsonArray choices;
    for (const NodeId each : tree.pathTo(node)) {
        const std::vector<NodeId> siblings = tree.children(tree.parent(each));
        choices << static_cast<int>(std::ranges::find(siblings, each) - siblings.begin());
    }
    return choices;
}

NodeId nodeAfter(const GameTree& tree, const QJsonArray& choices) {
    NodeId node = NodeId::Root;
    for (const auto& choice : choices) {
        const std::vector<NodeId> children = tree.children(node);
        const int index = choice.toInt(-1);
        if (index < 0 || index >= std::ssize(children))
            break;
        node = children[index];
    }
    return node;
}

} // namespace

QJsonObject toJson(const AnalysisState& state) {
    QJsonObject json{{"game", QString::fromStdString(writePdn(state.game))},
                     {"current", choicesTo(state.game.tree, state.current)},
                     {"review", toJson(state.review, state.game.tree.mainLine())},
                     {"flipped", state.flipped},
                     {"files", state.files}};
    if (state.hasUnsavedEdits())
        json["saved"] = QString::fromStdString(writePdn(state.saved));
    return json;
}

std::optional<AnalysisState> analysisStateFromJson(const QJsonObject& json) {
    const auto game = readPdn(json["game"].toString().toStdString());
    if (!game)
        return std::nullopt;
    const auto saved = json.contains("saved") ? readPdn(json["saved"].toString().toStdString()) : game;
    return AnalysisState{.game = *game,
                         .current = nodeAfter(game->tree, json["current"].toArray()),
                         .saved = saved ? *saved : GameRecord(),
                         .review = reviewFromJson(json["review"].toArray(), game->tree.mainLine()),
                         .flipped = json["flipped"].toBool(),
                         .files = json["files"].toObject()};
}

} // namespace shashki
