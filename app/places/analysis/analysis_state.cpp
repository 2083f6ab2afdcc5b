#include "analysis/analysis_state.h"

#include "codec/forms.h"
#include "codec/game_form.h"

namespace shashki {
namespace {

/// Ids do not survive PDN, so a node is stored as the choice made at each move on the way to it.
auto nodeForm(const GameTree& tree) {
    const auto choicesTo = [&tree](NodeId node) {
        QJsonArray choices;
        for (const NodeId each : tree.pathTo(node)) {
            const std::vector<NodeId> siblings = tree.children(tree.parent(each));
            choices << static_cast<int>(std::ranges::find(siblings, each) - siblings.begin());
        }
        return choices;
    };
    const auto nodeAfter = [&tree](const QJsonValue& choices) {
        NodeId node = NodeId::Root;
        for (const auto& choice : choices.toArray()) {
            const std::vector<NodeId> children = tree.children(node);
            const int index = choice.toInt(-1);
            if (index < 0 || index >= std::ssize(children))
                break;
            node = children[index];
        }
        return std::optional(node);
    };
    return Form{choicesTo, nodeAfter};
}

KeptTab keptTabOf(const GameTabs& tabs, int index) {
    const GameDocument::Contents& contents = tabs.contents(index);
    return {contents.now.record, contents.now.current,
            contents.isModified ? std::optional(contents.saved) : std::nullopt, tabs.origin(index),
            tabs.isFlipped(index)};
}

GameTabs::Tab tabOf(const KeptTab& kept) {
    GameTabs::Tab tab{{{kept.game, kept.current}}, kept.origin, kept.isFlipped};
    tab.contents.markSaved(kept.saved.value_or(kept.game));
    return tab;
}

} // namespace

void listFields(Fields& fields, KeptTab& tab) {
    fields.required("game", tab.game);
    fields.optional("current", tab.current, nodeForm(tab.game.tree));
    fields.optional("saved", tab.saved);
    fields.optional("flipped", tab.isFlipped);
    listFields(fields, tab.origin);
}

void listFields(Fields& fields, KeptAnalysis& analysis) {
    fields.required("tabs", analysis.tabs);
    fields.required("shown", analysis.shown);
    fields.required("unsaved", analysis.hasUnsavedEdits);
    fields.required("files", analysis.files);
}

AnalysisState::AnalysisState(Storage& storage, GameTabs& tabs) : storage_(storage), tabs_(tabs) {
    connect(&storage, &Storage::reverted, this, &AnalysisState::putAll);
}

QJsonObject AnalysisState::restore(Notices& notices) {
    std::vector<OpenWork> free = storage_.takeWork(KeptAnalysis::prefix);
    const OpenWork blank = free.back();
    std::vector<Row> found;
    const bool isRead = storage_.read([&](StateRows& rows) {
        const auto saved = std::stable_partition(free.begin(), free.end(), [&](const OpenWork& each) {
            return rows.json(each.key).value_or(QJsonObject())["unsaved"].toBool();
        });
        if (saved - free.begin() > 1) {
            notices.post({tr("Another window left unsaved analysis too. It comes back in a second window, "
                             "or at the next start once this one is saved.")});
        }
        // The tabs outlive the loss of their list.
        const QString key = free.front().key;
        kept_ = rows.get<KeptAnalysis>(key).value_or(KeptAnalysis{rows.keys(KeptAnalysis::tabPrefix(key))});
        for (const QString& tabKey : std::as_const(kept_.tabs))
            if (std::optional<KeptTab> tab = rows.get<KeptTab>(tabKey))
                found.push_back({tabKey, *std::move(tab)});
    });
    work_ = isRead ? free.front() : blank;
    if (!isRead || found.empty())
        return kept_.files;

    std::vector<GameTabs::Tab> tabs;
    std::ranges::transform(found, std::back_inserter(tabs), tabOf, &Row::tab);
    tabs_.restore(std::move(tabs), kept_.shown);
    for (int index = 0; index < tabs_.count(); ++index)
        rows_[tabs_.id(index)] = std::move(found[index]);
    return kept_.files;
}

void AnalysisState::keep(const QJsonObject& files) {
    KeptAnalysis now{.shown = tabs_.shownIndex(), .files = files};
    std::map<GameTabs::Id, Row> closed = std::exchange(rows_, {});
    for (int index = 0; index < tabs_.count(); ++index) {
        const auto before = closed.extract(tabs_.id(index));
        Row& row = rows_[tabs_.id(index)] = {before ? before.mapped().key
                                                    : KeptAnalysis::tabPrefix(work_.key) + uniqueKey(),
                                             keptTabOf(tabs_, index)};
        if (!before || before.mapped().tab != row.tab)
            storage_.put(row.key, row.tab);
        now.tabs << row.key;
        now.hasUnsavedEdits |= row.tab.saved.has_value();
    }
    for (const auto& [id, row] : closed)
        storage_.erase(row.key);
    if (std::exchange(kept_, now) != now)
        storage_.put(work_.key, now);
}

void AnalysisState::putAll() {
    for (const auto& [id, row] : rows_)
        storage_.put(row.key, row.tab);
    if (!rows_.empty())
        storage_.put(work_.key, kept_);
}

} // namespace shashki
