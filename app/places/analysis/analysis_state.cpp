#include "analysis/analysis_state.h"

#include "coach/review_notes.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "wording/line_text.h"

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

QJsonObject tabToJson(const GameTabs::Tab& tab) {
    const auto& [game, current] = tab.contents.now;
    QJsonObject json{{"game", QString::fromStdString(writePdn(game))},
                     {"current", choicesTo(game.tree, current)},
                     {"flipped", tab.isFlipped},
                     {"link", toJson(tab.origin)}};
    if (tab.contents.isModified)
        json["saved"] = QString::fromStdString(writePdn(tab.contents.saved));
    return json;
}

/// Nothing if the game cannot be read. Whatever else is unsound falls back to a default.
std::optional<GameTabs::Tab> tabFromJson(const QJsonObject& json) {
    const auto game = readPdn(json["game"].toString().toStdString());
    if (!game)
        return std::nullopt;
    const auto saved = json.contains("saved") ? readPdn(json["saved"].toString().toStdString()) : game;
    GameTabs::Tab tab{{{*game, nodeAfter(game->tree, json["current"].toArray())}},
                      gameLinkFromJson(json["link"].toObject(json)),
                      json["flipped"].toBool()};
    tab.contents.markSaved(saved ? *saved : GameRecord());
    return tab;
}

/// As far as the entries are sound and fit the main line.
void storeVerdicts(GameTree& tree, const QJsonArray& review) {
    const std::vector<NodeId> nodes = tree.pathTo(tree.endOfLine());
    for (int ply = 0; ply < std::ssize(nodes) && ply < review.size(); ++ply) {
        const QJsonValue entry = review[ply];
        const Position before = tree.position(tree.parent(nodes[ply]));
        const std::optional<Judgement> judgement = judgementFromKey(entry["judgement"].toString());
        const std::optional<Move> best = moveFromJson(before, entry["best"]);
        if (!judgement || !best)
            return;
        storeVerdict(tree, nodes[ply],
                     {ply + 1,
                      before.toMove(),
                      tree.move(nodes[ply]),
                      *judgement,
                      Score(entry["score"].toInt()),
                      {Score(entry["bestScore"].toInt()), {*best}}});
    }
}

/// Version 1 had one game, with its review beside it, and one base.
std::optional<AnalysisState> stateFromVersion1(QJsonObject json) {
    const QJsonObject files = json["files"].toObject();
    json["gameFile"] = files["gameFile"];
    json["gameText"] = files["gameText"];
    std::optional<GameTabs::Tab> tab = tabFromJson(json);
    if (!tab)
        return std::nullopt;
    GameDocument::Contents& contents = tab->contents;
    storeVerdicts(contents.now.record.tree, json["review"].toArray());
    if (!contents.isModified)
        contents.saved = contents.now.record;
    const QJsonObject base{{"path", files["collection"]}, {"encoding", files["encoding"]}};
    return AnalysisState{{*std::move(tab)}, 0, {{"bases", QJsonArray{base}}, {"shown", files["collection"]}}};
}

QJsonObject stateToJson(const AnalysisState& state) {
    QJsonArray tabs;
    for (const GameTabs::Tab& tab : state.tabs)
        tabs << tabToJson(tab);
    return {{"tabs", tabs}, {"shown", state.shown}, {"files", state.files}};
}

std::optional<AnalysisState> stateFromJson(const QJsonObject& json) {
    if (json.contains("game"))
        return stateFromVersion1(json);
    AnalysisState state{{}, json["shown"].toInt(), json["files"].toObject()};
    for (const auto& entry : json["tabs"].toArray()) {
        std::optional<GameTabs::Tab> tab = tabFromJson(entry.toObject());
        if (!tab)
            return std::nullopt;
        state.tabs.push_back(*std::move(tab));
    }
    return state.tabs.empty() ? std::nullopt : std::optional(std::move(state));
}

} // namespace

const Codec<AnalysisState> AnalysisState::codec{2, stateToJson, stateFromJson};

AnalysisState AnalysisState::of(const GameTabs& tabs, QJsonObject files) {
    AnalysisState state{{}, tabs.shownIndex(), std::move(files)};
    for (int index = 0; index < tabs.count(); ++index) {
        const GameDocument::Contents& contents = tabs.contents(index);
        state.tabs.push_back(
            {{contents.now, contents.isModified ? contents.saved : GameRecord(), contents.isModified},
             tabs.origin(index),
             tabs.isFlipped(index)});
    }
    return state;
}

bool AnalysisState::hasUnsavedEdits() const {
    return std::ranges::any_of(tabs, [](const GameTabs::Tab& tab) { return tab.contents.isModified; });
}

} // namespace shashki
