#pragma once

// What a pupil hands in, and a coach collects. docs/club.md has the format.

#include "platform/expected.h"
#include "progress/training_record.h"

#include <QJsonObject>

namespace shashki {

struct HomeworkResults {
    struct Answer {
        /// These are the exercise's.
        QString id;
        QString title;
        std::vector<PuzzleTheme> themes;
        /// Nothing if it was not tried.
        std::optional<TryResult> firstTry;
        /// At any try.
        bool isSolved = false;

        bool operator==(const Answer&) const = default;
    };

    /// Plain text.
    QString pupil;
    QString set;
    QDate day;
    std::vector<Answer> answers;

    bool isBegun() const;
    bool operator==(const HomeworkResults&) const = default;
};

HomeworkResults homeworkResults(const QString& pupil, const QString& set, std::span<const Exercise> exercises,
                                const TrainingRecord& record, QDate today);

QByteArray resultsFileOf(const HomeworkResults& results);
/// A failure is a translated sentence that names the file.
Expected<HomeworkResults, QString> readResultsFile(const QString& path);

/// All that a coach has read in.
struct ClassResults {
    std::vector<HomeworkResults> all;

    /// In the place of that pupil's results for the same set, unless those are newer.
    void take(const HomeworkResults& results);
    bool operator==(const ClassResults&) const = default;
};

inline constexpr int resultsVersion = 1;

QJsonObject toJson(const ClassResults& results);
std::optional<ClassResults> classResultsFrom(const QJsonObject& json);

} // namespace shashki
