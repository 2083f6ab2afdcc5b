#include "progress/homework_results.h"

#include "puzzles/puzzle_file.h"
#include "puzzles/puzzle_themes.h"
#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace shashki {
namespace {

struct ResultsWords {
    Q_DECLARE_TR_FUNCTIONS(ResultsWords)
};

constexpr qint64 maxResultsBytes = qint64{16} << 20;
constexpr qsizetype longestResultsText = 200;

/// Those of the solution from the solver's first move to their last.
std::vector<PuzzleTheme> themesIn(const Exercise& exercise) {
    const int first = exercise.solution.start().toMove() == exercise.side ? 0 : 1;
    Line line(exercise.solution.positionAt(first), exercise.solution.moves().subspan(first));
    if (line.plies() > 0 && line.plies() % 2 == 0)
        line.pop();
    return line.plies() > 0 && hasPaidOff(line) ? themesOf(line) : std::vector<PuzzleTheme>();
}

QJsonObject resultsJson(const HomeworkResults& results) {
    QJsonArray answers;
    for (const auto& [id, title, themes, firstTry, isSolved] : results.answers)
        answers << QJsonObject{{"id", id},
                               {"title", title},
                               {"themes", themesToJson(themes)},
                               {"firstTry", firstTry ? QJsonValue(resultWord(*firstTry)) : QJsonValue()},
                               {"solved", isSolved}};
    return {{"pupil", results.pupil},
            {"set", results.set},
            {"day", results.day.toString(Qt::ISODate)},
            {"answers", answers}};
}

std::optional<HomeworkResults> resultsFromJson(const QJsonValue& json) {
    const auto textOf = [](const QJsonValue& value) {
        return value.toString().left(longestResultsText).simplified();
    };
    HomeworkResults results{textOf(json["pupil"]), textOf(json["set"]),
                            QDate::fromString(json["day"].toString(), Qt::ISODate)};
    for (const auto& entry : json["answers"].toArray()) {
        const QJsonValue answer = entry;
        const std::optional<TryResult> firstTry = tryResultFromWord(answer["firstTry"].toString());
        if (!answer["id"].isString() || (!firstTry && !answer["firstTry"].isNull()))
            return std::nullopt;
        results.answers.push_back({textOf(answer["id"]), textOf(answer["title"]),
                                   themesFromJson(answer["themes"].toArray()), firstTry,
                                   answer["solved"].toBool()});
    }
    const bool isWhole = !results.pupil.isEmpty() && results.day.isValid() && json["answers"].isArray();
    return isWhole ? std::optional(results) : std::nullopt;
}

} // namespace

bool HomeworkResults::isBegun() const {
    return std::ranges::any_of(answers, [](const Answer& answer) { return answer.firstTry.has_value(); });
}

HomeworkResults homeworkResults(const QString& pupil, const QString& set, std::span<const Exercise> exercises,
                                const TrainingRecord& record, QDate today) {
    HomeworkResults results{pupil, set.simplified(), today};
    for (const Exercise& each : exercises) {
        HomeworkResults::Answer answer{each.id, each.title.text().left(longestResultsText), themesIn(each),
                                       std::nullopt, record.hasSolved(each.id)};
        // A record from the first release has no first tries, only whether each was ever solved.
        if (const auto found = record.firstTries.find(each.id); found != record.firstTries.end())
            answer.firstTry = found->second;
        else if (record.tried.contains(each.id))
            answer.firstTry = answer.isSolved ? TryResult::Solved : TryResult::Failed;
        results.answers.push_back(std::move(answer));
    }
    return results;
}

QByteArray resultsFileOf(const HomeworkResults& results) {
    QJsonObject json = resultsJson(results);
    json["format"] = "shashki-results";
    json["version"] = resultsVersion;
    return QJsonDocument(json).toJson();
}

Expected<HomeworkResults, QString> readResultsFile(const QString& path) {
    const QString place = QDir::toNativeSeparators(path) + ": ";
    const auto bytes = readWholeFile(path, maxResultsBytes);
    if (!bytes)
        return place + (bytes.error().isTooLarge
                            ? ResultsWords::tr("The file is larger than the limit of 16 MiB.")
                            : bytes.error().cause + '.');
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["format"] != "shashki-results")
        return place + ResultsWords::tr("This is not a file of a pupil's results.");
    if (json["version"].toInt() > resultsVersion)
        return place + ResultsWords::tr("These results come from a newer version of the program.");
    if (std::optional<HomeworkResults> results = resultsFromJson(json))
        return *std::move(results);
    return place + ResultsWords::tr("These results are damaged.");
}

void ClassResults::take(const HomeworkResults& results) {
    const auto known = std::ranges::find_if(all, [&](const HomeworkResults& each) {
        return each.pupil == results.pupil && each.set == results.set;
    });
    if (known == all.end())
        all.push_back(results);
    else if (known->day <= results.day)
        *known = results;
}

QJsonObject toJson(const ClassResults& results) {
    QJsonArray all;
    for (const HomeworkResults& each : results.all)
        all << resultsJson(each);
    return {{"results", all}};
}

std::optional<ClassResults> classResultsFrom(const QJsonObject& json) {
    ClassResults results;
    for (const auto& entry : json["results"].toArray()) {
        std::optional<HomeworkResults> each = resultsFromJson(entry);
        if (!each)
            return std::nullopt;
        results.all.push_back(*std::move(each));
    }
    return results;
}

} // namespace shashki
