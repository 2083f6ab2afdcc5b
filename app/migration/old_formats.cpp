#include "migration/old_formats.h"

#include "analysis/analysis_state.h"
#include "bases/base.h"
#include "coach/review_notes.h"
#include "play/player_games.h"
#include "progress/class_results.h"
#include "progress/training_json.h"

#include <QRegularExpression>

namespace shashki {
namespace {

using MaybeImport = std::optional<Import>;

/// The row is seldom there already: only if a migration has failed, or an old version has been run again.
template <typename Value>
MaybeImport merging(const QString& key, const QJsonObject& json,
                    void (*addTo)(Value& old, const Value& newer)) {
    const std::optional<Value> old = fromJson<Value>(json);
    if (!old)
        return std::nullopt;
    return [=](StateRows& rows) {
        Value value = *old;
        if (const std::optional<Value> newer = rows.get<Value>(key))
            addTo(value, *newer);
        rows.put(key, value);
    };
}

MaybeImport importPlayers(const QString& /*name*/, const QJsonObject& json) {
    return merging<ProfileList>(ProfileList::key, json, [](ProfileList& old, const ProfileList& newer) {
        for (const Profile& profile : newer.all) {
            if (const auto same = std::ranges::find(old.all, profile.id, &Profile::id); same == old.all.end())
                old.all << profile;
            else if (same->name.isEmpty())
                *same = profile;
        }
    });
}

MaybeImport importResults(const QString& name, const QJsonObject& json) {
    const QString word = name.section('-', 1).section('.', 0, 0);
    const QString row = PlayerGames::resultsName(variantFromJson(word).value_or(Variant::Russian));
    return merging<LevelResults>(Profiles::keyOf(name.section('/', 1, 1), row), json,
                                 [](LevelResults& old, const LevelResults& newer) {
                                     std::ranges::copy(newer.games, std::back_inserter(old.games));
                                 });
}

/// Ratings cannot be added up, so those of the longer record stand.
void joinTraining(TrainingRecord& joined, const TrainingRecord& stored) {
    const TrainingRecord other =
        stored.tried.size() > joined.tried.size() ? std::exchange(joined, stored) : stored;
    for (const auto& [id, isSolved] : other.tried)
        joined.tried[id] |= isSolved;
    joined.firstTries.insert(other.firstTries.begin(), other.firstTries.end());
    joined.themes.insert(other.themes.begin(), other.themes.end());
    for (const Exercise& exercise : other.repeated)
        if (joined.repetitions.try_emplace(exercise.id, other.repetitions.at(exercise.id)).second)
            joined.repeated.push_back(exercise);
    joined.daily = other.daily.day > joined.daily.day ? other.daily : joined.daily;
    for (const auto path : {&TrainingRecord::exercisesPath, &TrainingRecord::repertoirePath})
        for (const TrainingRecord* record : {&other, &stored})
            joined.*path = (record->*path).isEmpty() ? joined.*path : record->*path;
    // No old version had these.
    joined.wrongMoves = stored.wrongMoves;
    joined.hinted = stored.hinted;
    joined.earlierPaths = stored.earlierPaths;
    joined.pupilId = stored.pupilId;
}

MaybeImport importTraining(const QString& name, const QJsonObject& json) {
    return merging<TrainingRecord>(Profiles::keyOf(name.section('/', 1, 1), "training"), json, joinTraining);
}

/// For a file that is a list under `field`, of which each entry becomes a row.
template <typename Value>
MaybeImport splitting(const QJsonObject& json, const char* field, QString (*rowOf)(const Value&)) {
    std::vector<Value> values;
    if (!Fields::read(json[QLatin1String(field)], values, Within()))
        return std::nullopt;
    return [=](StateRows& rows) {
        for (const Value& value : values)
            if (const QString key = rowOf(value); !rows.json(key))
                rows.put(key, value);
    };
}

MaybeImport importClass(const QString& /*name*/, const QJsonObject& json) {
    return splitting<HomeworkResults>(
        json, "results", [](const HomeworkResults& results) { return classPrefix + keyOf(results); });
}

MaybeImport importUnfiled(const QString& /*name*/, const QJsonObject& json) {
    QJsonArray games;
    for (const auto& game : json["games"].toArray())
        games << QJsonObject{{"game", game}};
    return splitting<UnfiledGame>({{"games", games}}, "games", [](const UnfiledGame& /*game*/) {
        return UnfiledGame::prefix + uniqueKey();
    });
}

/// To the last game of "My games" that went as `game` did. Empty if there is none.
GameLink linkToFiled(const PlayedGame& game) {
    const Base::Outcome filed = Base(myGamesPath()).read();
    for (int row = filed ? (*filed)->size() : 0; row-- > 0;) {
        const auto entry = (**filed)[row].read();
        if (entry && entry->game && entry->game->result == game.ending->result &&
            entry->game->tree.mainLine() == game.line)
            return (**filed)[row].link();
    }
    return {};
}

MaybeImport importPlay(const QString& /*name*/, const QJsonObject& json) {
    std::optional<KeptGame> kept = fromJson<KeptGame>(json);
    if (!kept)
        return std::nullopt;
    if (kept->game.ending) {
        kept->filedCourse = kept->course();
        kept->link = linkToFiled(kept->game);
    }
    return [kept](StateRows& rows) { rows.put(KeptGame::prefix + uniqueKey(), *kept); };
}

QJsonValue relativePath(const QJsonValue& path) {
    return path.isString() ? toStoredPath(fromStoredPath(path.toString())) : path;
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
QJsonObject analysisFromVersion1(QJsonObject tab) {
    const QJsonObject files = tab["files"].toObject();
    tab.insert("gameFile", files["gameFile"]);
    tab.insert("gameText", files["gameText"]);
    const QJsonObject base{{"path", files["collection"]}, {"encoding", files["encoding"]}};
    return {{"tabs", QJsonArray{tab}},
            {"files", QJsonObject{{"bases", QJsonArray{base}}, {"shown", files["collection"]}}}};
}

std::optional<KeptTab> oldTabOf(QJsonObject json) {
    // A tab is worth more than the text that it was last saved with.
    if (json.contains("saved") && !fromJson<KeptTab>(json))
        json["saved"] = QString::fromStdString(writePdn({}));
    std::optional<KeptTab> tab = fromJson<KeptTab>(json);
    if (!tab)
        return std::nullopt;
    storeVerdicts(tab->game.tree, json["review"].toArray());
    // A game was named by its text.
    if (const std::string text = json["gameText"].toString().toStdString(); !text.empty())
        tab->origin.text = digestOf(text);
    return tab;
}

MaybeImport importAnalysis(const QString& /*name*/, const QJsonObject& old) {
    const QJsonObject json = old.contains("game") ? analysisFromVersion1(old) : old;
    QJsonArray bases;
    for (const auto& entry : json["files"]["bases"].toArray()) {
        QJsonObject base = entry.toObject();
        base.insert("path", relativePath(base.value("path")));
        bases << base;
    }
    const QString key = KeptAnalysis::prefix + uniqueKey();
    KeptAnalysis analysis{
        .shown = json["shown"].toInt(),
        .files = {{"bases", bases}, {"shown", relativePath(json["files"]["shown"].toString())}}};
    std::map<QString, KeptTab> tabs;
    for (const auto& entry : json["tabs"].toArray()) {
        const std::optional<KeptTab> tab = oldTabOf(entry.toObject());
        if (!tab)
            return std::nullopt;
        analysis.tabs << KeptAnalysis::tabPrefix(key) + uniqueKey();
        analysis.hasUnsavedEdits |= tab->saved.has_value();
        tabs.emplace(analysis.tabs.back(), *tab);
    }
    if (tabs.empty())
        return std::nullopt;
    return [=](StateRows& rows) {
        for (const auto& [tabKey, tab] : tabs)
            rows.put(tabKey, tab);
        rows.put(key, analysis);
    };
}

struct OldFormat {
    const char* pattern;
    int newestVersion;
    MaybeImport (*import)(const QString& name, const QJsonObject& json);
};

const OldFormat* oldFormatOf(const QString& name) {
    static constexpr std::array formats{
        OldFormat{"profiles", 1, importPlayers},
        OldFormat{"profiles/[a-z0-9]+/results(-brazilian|-giveaway)?", 1, importResults},
        OldFormat{"profiles/[a-z0-9]+/training", 1, importTraining},
        OldFormat{"class", 1, importClass},
        OldFormat{"open/unfiled", 1, importUnfiled},
        OldFormat{"open/play-[0-9]+", 2, importPlay},
        OldFormat{"open/analysis-[0-9]+", 2, importAnalysis},
    };
    for (const OldFormat& format : formats)
        if (QRegularExpression(QString("^") + format.pattern + "[.]json$").match(name).hasMatch())
            return &format;
    return nullptr;
}

} // namespace

int newestVersionOf(const QString& name) {
    const OldFormat* format = oldFormatOf(name);
    return format ? format->newestVersion : 0;
}

std::optional<Import> importOf(const QString& name, const QJsonObject& json) {
    return oldFormatOf(name)->import(name, json);
}

bool relativiseSettings(QJsonObject& settings) {
    const QJsonObject before = settings;
    for (const char* key : {"exerciseFile", "ballotTable"})
        settings.insert(key, relativePath(before[QLatin1String(key)]));
    QJsonArray recent;
    std::ranges::transform(before["recentFiles"].toArray(), std::back_inserter(recent), relativePath);
    if (!recent.empty())
        settings["recentFiles"] = recent;
    return settings != before;
}

} // namespace shashki
