#include "progress/training_json.h"

#include "exercises/exercise_pdn.h"
#include "puzzles/puzzle_file.h"
#include "storage/user_folders.h"
#include "wording/line_text.h"

#include <QJsonArray>

namespace shashki {

namespace {

/// In the order of ExerciseKind.
QStringList exerciseKindWords() {
    return {"first-step", "puzzle", "opening", "ending", "mistake", "composed", "example"};
}

QJsonValue bilingualJson(const Bilingual& text) {
    return text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonObject{{"ru", text.ru}, {"en", text.en}};
}

Bilingual storedBilingual(const QJsonValue& json) {
    return {json["ru"].toString(), json["en"].toString()};
}

QJsonObject exerciseJson(const Exercise& exercise) {
    const Line& line = exercise.solution;
    QJsonArray alternatives;
    for (const auto& [ply, move] : exercise.alternatives)
        alternatives << QJsonObject{{"ply", ply}, {"move", moveToJson(line.positionAt(ply), move)}};

    QJsonObject json{{"id", exercise.id},
                     {"kind", exerciseKindWords()[static_cast<int>(exercise.kind)]},
                     {"side", exercise.side == Side::White ? "white" : "black"},
                     {"fen", fenString(line.start())},
                     {"solution", movesToJson(line.start(), line.moves())},
                     {"alternatives", alternatives},
                     {"freePlies", exercise.freePlies},
                     {"level", exercise.level},
                     {"themes", themesToJson(exercise.themes)}};
    json.insert("group", bilingualJson(exercise.group));
    json.insert("title", bilingualJson(exercise.title));
    json.insert("note", bilingualJson(exercise.note));
    if (line.variant() != Variant::Russian)
        json.insert("variant", variantWord(line.variant()));
    if (exercise.isPrepared)
        json.insert("prepared", true);
    QJsonObject comments;
    for (const auto& [ply, comment] : exercise.comments)
        comments.insert(QString::number(ply), comment);
    if (!comments.empty())
        json.insert("comments", comments);
    if (exercise.goal)
        json.insert("goal", *exercise.goal == Goal::Win ? "win" : "draw");
    if (exercise.played)
        json.insert("played", moveToJson(line.start(), *exercise.played));
    return json;
}

/// Returns whether the position and all the moves are legal.
bool readStoredMoves(const QJsonObject& json, Exercise& exercise) {
    const auto start = positionFromJson(json["fen"], json["variant"]);
    if (!start)
        return false;
    const auto solution = lineFromJson(*start, json["solution"].toArray());
    if (!solution)
        return false;
    const Line& line = exercise.solution = *solution;
    for (const auto& each : json["alternatives"].toArray()) {
        const QJsonObject alternative = each.toObject();
        const int ply = alternative["ply"].toInt(-1);
        const std::optional<Move> move = ply >= 0 && ply < line.plies()
                                             ? moveFromJson(line.positionAt(ply), alternative["move"])
                                             : std::nullopt;
        if (!move)
            return false;
        exercise.alternatives.push_back({ply, *move});
    }
    exercise.played = moveFromJson(*start, json["played"]);
    return exercise.played.has_value() == json.contains("played");
}

/// Returns whether it makes sense.
bool readRepeated(const QJsonObject& json, TrainingRecord& record) {
    const qsizetype kind = exerciseKindWords().indexOf(json["kind"].toString());
    Exercise exercise{.id = json["id"].toString(),
                      .kind = static_cast<ExerciseKind>(std::max<qsizetype>(kind, 0)),
                      .side = json["side"] == "black" ? Side::Black : Side::White,
                      .group = storedBilingual(json["group"]),
                      .title = storedBilingual(json["title"]),
                      .note = storedBilingual(json["note"]),
                      .level = json["level"].toInt(),
                      .themes = themesFromJson(json["themes"].toArray()),
                      .freePlies = std::clamp(json["freePlies"].toInt(), 0, maxExercisePlies),
                      .isPrepared = json["prepared"].toBool()};
    const QJsonObject comments = json["comments"].toObject();
    for (auto each = comments.begin(); each != comments.end(); ++each)
        exercise.comments[each.key().toInt()] = each.value().toString();
    if (json.contains("goal"))
        exercise.goal = json["goal"] == "draw" ? Goal::Draw : Goal::Win;
    const Repetition repetition{QDate::fromString(json["due"].toString(), Qt::ISODate),
                                json["successes"].toInt(-1)};
    if (kind < 0 || exercise.id.isEmpty() || !readStoredMoves(json, exercise) || !repetition.due.isValid() ||
        repetition.successes < 0)
        return false;
    if (record.repetitions.try_emplace(exercise.id, repetition).second)
        record.repeated.push_back(std::move(exercise));
    return true;
}

/// The first release wrote none of these, and a file of its stays as it is until there is one to add.
void addProgress(QJsonObject& json, const TrainingRecord& record) {
    QJsonObject firstTries;
    for (const auto& [id, result] : record.firstTries)
        firstTries.insert(id, resultWord(result));
    QJsonObject themes;
    for (const auto& [theme, known] : record.themes)
        themes.insert(themeWord(theme),
                      QJsonObject{{"skill", known.skill}, {"tries", known.tries}, {"solved", known.solved}});
    const DailyCount& daily = record.daily;
    if (!firstTries.empty())
        json["firstTries"] = firstTries;
    if (!themes.empty())
        json["themes"] = themes;
    if (daily.day.isValid())
        json["daily"] = QJsonObject{{"day", daily.day.toString(Qt::ISODate)},
                                    {"done", daily.done},
                                    {"solved", daily.solved},
                                    {"streak", daily.streak},
                                    {"streakEnd", daily.streakEnd.toString(Qt::ISODate)}};
}

void readProgress(const QJsonObject& json, TrainingRecord& record) {
    const auto countOf = [](const QJsonValue& value) { return std::clamp(value.toInt(), 0, INT32_MAX / 2); };
    const auto dateOf = [](const QJsonValue& value) {
        return QDate::fromString(value.toString(), Qt::ISODate);
    };
    const QJsonObject firstTries = json["firstTries"].toObject();
    for (auto each = firstTries.begin(); each != firstTries.end(); ++each)
        if (const std::optional<TryResult> result = tryResultFromWord(each.value().toString()))
            record.firstTries[each.key()] = *result;
    for (const PuzzleTheme theme : allPuzzleThemes())
        if (const QJsonValue known = json["themes"][themeWord(theme)]; known.isObject())
            record.themes[theme] = {ThemeSkill::bounded(known["skill"].toDouble()), countOf(known["tries"]),
                                    countOf(known["solved"])};
    const QJsonValue daily = json["daily"];
    record.daily = {dateOf(daily["day"]), countOf(daily["done"]), countOf(daily["solved"]),
                    countOf(daily["streak"]), dateOf(daily["streakEnd"])};
}

} // namespace

QJsonObject toJson(const TrainingRecord& record) {
    QJsonObject tried;
    for (const auto& [id, solved] : record.tried)
        tried.insert(id, solved);
    QJsonArray recent;
    for (const bool solved : record.recentPuzzles)
        recent << solved;
    QJsonArray repeated;
    for (const Exercise& exercise : record.repeated) {
        const Repetition& repetition = record.repetitions.at(exercise.id);
        QJsonObject entry = exerciseJson(exercise);
        entry.insert("due", repetition.due.toString(Qt::ISODate));
        entry.insert("successes", repetition.successes);
        repeated << entry;
    }
    QJsonObject json{{"skill", record.skill},
                     {"tried", tried},
                     {"recentPuzzles", recent},
                     {"repeated", repeated},
                     {"exercisesFile", toStoredPath(record.exercisesPath)},
                     {"repertoireFile", toStoredPath(record.repertoirePath)}};
    addProgress(json, record);
    return json;
}

std::optional<TrainingRecord> trainingRecordFrom(const QJsonObject& json) {

    TrainingRecord record{.skill = json["skill"].toDouble(),
                          .exercisesPath = fromStoredPath(json["exercisesFile"].toString()),
                          .repertoirePath = fromStoredPath(json["repertoireFile"].toString())};
    if (record.skill < easiestPuzzleLevel || record.skill > hardestPuzzleLevel + 1 ||
        !json["tried"].isObject() || !json["repeated"].isArray())
        return std::nullopt;
    const QJsonObject tried = json["tried"].toObject();
    for (auto each = tried.begin(); each != tried.end(); ++each)
        record.tried[each.key()] = each.value().toBool();
    for (const auto& solved : json["recentPuzzles"].toArray())
        record.recentPuzzles.push_back(solved.toBool());
    for (const auto& each : json["repeated"].toArray())
        if (!readRepeated(each.toObject(), record))
            return std::nullopt;
    readProgress(json, record);
    return record;
}

} // namespace shashki
