#pragma once

// What a pupil hands in, and a coach collects. docs/club.md has the format.

#include "codec/fields.h"
#include "platform/expected.h"
#include "progress/training_record.h"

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
        /// As TrainingRecord has them. Earlier releases gave none.
        QStringList wrongMoves;

        bool operator==(const Answer&) const = default;
    };

    /// TrainingRecord::pupilId. The first two releases gave none.
    QString pupilId;
    /// Plain text.
    QString pupil;
    QString set;
    QDate day;
    std::vector<Answer> answers;

    bool isBegun() const;
    bool operator==(const HomeworkResults&) const = default;
};

void listFields(Fields& fields, HomeworkResults& results);

/// Of nobody, with nothing tried. It takes far longer than filling them in.
HomeworkResults blankResults(const QString& set, std::span<const Exercise> exercises, QDate today);
HomeworkResults filledResults(HomeworkResults blank, const QString& pupil, const TrainingRecord& record);

struct ResultsFileError {
    enum class Reason : std::uint8_t { CannotRead, TooLarge, NotResults, Newer, Damaged };

    Reason reason;
    QString path;
    /// Of CannotRead, in the system's words.
    QString cause;
};

/// A translated sentence that names the file.
QString describe(const ResultsFileError& error);

QByteArray resultsFileOf(const HomeworkResults& results);
Expected<HomeworkResults, ResultsFileError> readResultsFile(const QString& path);

} // namespace shashki
