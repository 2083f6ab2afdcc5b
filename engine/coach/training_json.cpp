#include "coach/training_json.h"

#include "coach/exercise_pdn.h"
#include "rules/fen.h"
#include "rules/move_text.h"

#include <QJsonArray>

namespace shashki {

namespace {

/// In the order of ExerciseKind.
QStringList exerciseKindWords() {
    return {"first-step", "puzzle", "opening", "ending", "mistake", "composed"};
}

QJsonValue bilingualJson(const Bilingual& text) {
    return text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonObject{{"ru", text.ru}, {"en", text.en}};
}

Bilingual storedBilingual(const QJsonValue& json) {
    return {json["ru"].toString(), json["en"].toString()};
}

QString storedMoveText(const Position& position, Move move) {
    return QString::fromStdString(moveText(position, move));
}

std::optional<Move> storedMove(const Position& position, const QJsonValue& json) {
    const auto move = parseMove(position, json.toString().toStdString());
    return move ? std::optional(*move) : std::nullopt;
}

QJsonObject exerciseJson(const Exercise& exercise) {
    const Line& line = exercise.solution;
    QJsonArray moves;
    for (const std::string& move : moveTexts(line.start(), line.moves()))
        moves << QString::fromStdString(move);
    QJsonArray alternatives;
    for (const auto& [ply, move] : exercise.alternatives)
        alternatives << QJsonObject{{"ply", ply}, {"move", storedMoveText(line.positionAt(ply), move)}};
    QJsonArray themes;
    for (const PuzzleTheme theme : exercise.themes)
        themes << themeWord(theme);

    QJsonObject json{{"id", exercise.id},
                     {"kind", exerciseKindWords()[static_cast<int>(exercise.kind)]},
                     {"side", exercise.side == Side::White ? "white" : "black"},
                     {"fen", QString::fromStdString(toFen(line.start()))},
                     {"solution", moves},
                     {"alternatives", alternatives},
                     {"freePlies", exercise.freePlies},
                     {"level", exercise.level},
                     {"themes", themes}};
    json.insert("group", bilingualJson(exercise.group));
    json.insert("title", bilingualJson(exercise.title));
    json.insert("note", bilingualJson(exercise.note));
    if (exercise.goal)
        json.insert("goal", *exercise.goal == Goal::Win ? "win" : "draw");
    if (exercise.played)
        json.insert("played", storedMoveText(line.start(), *exercise.played));
    return json;
}

/// Returns whether the position and all the moves are legal.
bool readStoredMoves(const QJsonObject& json, Exercise& exercise) {
    const auto start = parseFen(json["fen"].toString().toStdString());
    if (!start)
        return false;
    Line& line = exercise.solution = Line(*start);
    for (const auto& text : json["solution"].toArray()) {
        const std::optional<Move> move = storedMove(line.position(), text);
        if (!move)
            return false;
        line.push(*move);
    }
    for (const auto& each : json["alternatives"].toArray()) {
        const QJsonObject alternative = each.toObject();
        const int ply = alternative["ply"].toInt(-1);
        const std::optional<Move> move = ply >= 0 && ply < line.plies()
                                             ? storedMove(line.positionAt(ply), alternative["move"])
                                             : std::nullopt;
        if (!move)
            return false;
        exercise.alternatives.push_back({ply, *move});
    }
    exercise.played = storedMove(*start, json["played"]);
    return exercise.played.has_value() == json.contains("played");
}

std::vector<PuzzleTheme> storedThemes(const QJsonArray& words) {
    std::vector<PuzzleTheme> themes;
    for (const auto& word : words)
        if (const std::optional<PuzzleTheme> theme = themeFromWord(word.toString()))
            themes.push_back(*theme);
    return themes;
}

std::optional<RepeatedExercise> storedRepeated(const QJsonObject& json) {
    const qsizetype kind = exerciseKindWords().indexOf(json["kind"].toString());
    Exercise exercise{.id = json["id"].toString(),
                      .kind = static_cast<ExerciseKind>(std::max<qsizetype>(kind, 0)),
                      .side = json["side"] == "black" ? Side::Black : Side::White,
                      .group = storedBilingual(json["group"]),
                      .title = storedBilingual(json["title"]),
                      .note = storedBilingual(json["note"]),
                      .level = json["level"].toInt(),
                      .themes = storedThemes(json["themes"].toArray()),
                      .freePlies = std::clamp(json["freePlies"].toInt(), 0, maxExercisePlies)};
    if (json.contains("goal"))
        exercise.goal = json["goal"] == "draw" ? Goal::Draw : Goal::Win;
    const Repetition repetition{QDate::fromString(json["due"].toString(), Qt::ISODate),
                                json["successes"].toInt(-1)};
    if (kind < 0 || exercise.id.isEmpty() || !readStoredMoves(json, exercise) || !repetition.due.isValid() ||
        repetition.successes < 0)
        return std::nullopt;
    return RepeatedExercise{std::move(exercise), repetition};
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
    for (const auto& [exercise, repetition] : record.repeated) {
        QJsonObject json = exerciseJson(exercise);
        json.insert("due", repetition.due.toString(Qt::ISODate));
        json.insert("successes", repetition.successes);
        repeated << json;
    }
    return {{"skill", record.skill},
            {"tried", tried},
            {"recentPuzzles", recent},
            {"repeated", repeated},
            {"exercisesFile", record.exercisesPath},
            {"repertoireFile", record.repertoirePath}};
}

std::optional<TrainingRecord> trainingRecordFrom(const QJsonObject& json) {
    if (json.isEmpty())
        return TrainingRecord();
    TrainingRecord record{.skill = json["skill"].toDouble(),
                          .exercisesPath = json["exercisesFile"].toString(),
                          .repertoirePath = json["repertoireFile"].toString()};
    if (record.skill < easiestPuzzleLevel || record.skill > hardestPuzzleLevel + 1 ||
        !json["tried"].isObject() || !json["repeated"].isArray())
        return std::nullopt;
    const QJsonObject tried = json["tried"].toObject();
    for (auto each = tried.begin(); each != tried.end(); ++each)
        record.tried[each.key()] = each.value().toBool();
    for (const auto& solved : json["recentPuzzles"].toArray())
        record.recentPuzzles.push_back(solved.toBool());
    for (const auto& each : json["repeated"].toArray()) {
        std::optional<RepeatedExercise> repeated = storedRepeated(each.toObject());
        if (!repeated)
            return std::nullopt;
        record.repeated.push_back(std::move(*repeated));
    }
    return record;
}

} // namespace shashki
