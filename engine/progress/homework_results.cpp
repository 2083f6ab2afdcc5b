#include "progress/homework_results.h"

#include "progress/training_json.h"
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
constexpr int resultsVersion = 1;
constexpr auto resultsFormat = "shashki-results";

/// Only its beginning is needed to name a row, and so the largest set makes a file within the limit.
QString shortTitle(const Exercise& exercise) {
    constexpr qsizetype longest = 200;
    const QString title = exercise.title.text();
    return title.size() <= longest ? title
                                   : title.left(longest - int{title[longest].isLowSurrogate()}) + u'…';
}

/// Those of the solution from the solver's first move to their last.
std::vector<PuzzleTheme> themesIn(const Exercise& exercise) {
    const int first = exercise.solution.start().toMove() == exercise.side ? 0 : 1;
    Line line(exercise.solution.positionAt(first), exercise.solution.moves().subspan(first));
    if (line.plies() > 0 && line.plies() % 2 == 0)
        line.pop();
    return line.plies() > 0 && hasPaidOff(line) ? themesOf(line) : std::vector<PuzzleTheme>();
}

void listAnswer(Fields& fields, HomeworkResults::Answer& answer) {
    using FirstTry = std::optional<TryResult>;
    const auto wordOrNull = [](const FirstTry& result) {
        return result ? QJsonValue(resultWord(*result)) : QJsonValue();
    };
    const auto firstTryFrom = [](const QJsonValue& json) {
        const FirstTry result = tryResultFromWord(json.toString());
        return result || json.isNull() ? std::make_optional(result) : std::nullopt;
    };
    // A pupil's program may know more themes than the coach's.
    const auto knownThemes = [](const QJsonValue& json) {
        return std::optional(themesFromJson(json.toArray()));
    };
    fields.required("id", answer.id);
    fields.optional("title", answer.title);
    fields.optional("themes", answer.themes, Form{themesToJson, knownThemes});
    fields.required("firstTry", answer.firstTry, Form{wordOrNull, firstTryFrom});
    fields.optional("solved", answer.isSolved);
    fields.optional("wrongMoves", answer.wrongMoves);
}

} // namespace

bool HomeworkResults::isBegun() const {
    return std::ranges::any_of(answers, [](const Answer& answer) { return answer.firstTry.has_value(); });
}

void listFields(Fields& fields, HomeworkResults& results) {
    fields.optional("pupilId", results.pupilId);
    fields.required("pupil", results.pupil);
    fields.optional("set", results.set);
    fields.required("day", results.day);
    fields.required("answers", results.answers, listAnswer);
    fields.check(!results.pupil.trimmed().isEmpty() && results.day.isValid());
}

HomeworkResults blankResults(const QString& set, std::span<const Exercise> exercises, QDate today) {
    HomeworkResults results{.set = set.simplified(), .day = today};
    for (const Exercise& each : exercises)
        results.answers.push_back({each.id, shortTitle(each), themesIn(each)});
    return results;
}

HomeworkResults filledResults(HomeworkResults blank, const QString& pupil, const TrainingRecord& record) {
    blank.pupilId = record.pupilId;
    blank.pupil = pupil;
    for (HomeworkResults::Answer& answer : blank.answers) {
        answer.isSolved = record.hasSolved(answer.id);
        // A record from the first release has no first tries, only whether each was ever solved.
        if (const auto found = record.firstTries.find(answer.id); found != record.firstTries.end())
            answer.firstTry = found->second;
        else if (record.tried.contains(answer.id))
            answer.firstTry = answer.isSolved ? TryResult::Solved : TryResult::Failed;
        if (const auto found = record.wrongMoves.find(answer.id); found != record.wrongMoves.end())
            answer.wrongMoves = found->second;
    }
    return blank;
}

QByteArray resultsFileOf(const HomeworkResults& results) {
    QJsonObject json = toJson(results);
    json["format"] = resultsFormat;
    json["version"] = resultsVersion;
    return QJsonDocument(json).toJson();
}

Expected<HomeworkResults, ResultsFileError> readResultsFile(const QString& path) {
    using enum ResultsFileError::Reason;
    const auto bytes = readWholeFile(path, maxResultsBytes);
    if (!bytes)
        return ResultsFileError{bytes.error().isTooLarge ? TooLarge : CannotRead, path, bytes.error().cause};
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["format"] != resultsFormat)
        return ResultsFileError{NotResults, path};
    if (json["version"].toInt() > resultsVersion)
        return ResultsFileError{Newer, path};
    if (std::optional<HomeworkResults> results = fromJson<HomeworkResults>(json))
        return *std::move(results);
    return ResultsFileError{Damaged, path};
}

QString describe(const ResultsFileError& error) {
    using enum ResultsFileError::Reason;
    const QString place = QDir::toNativeSeparators(error.path) + ": ";
    switch (error.reason) {
    case CannotRead: return place + error.cause + '.';
    case TooLarge: return place + ResultsWords::tr("The file is larger than the limit of 16 MiB.");
    case NotResults: return place + ResultsWords::tr("This is not a file of a pupil's results.");
    case Newer: return place + ResultsWords::tr("These results come from a newer version of the program.");
    case Damaged: break;
    }
    return place + ResultsWords::tr("These results are damaged.");
}

} // namespace shashki
