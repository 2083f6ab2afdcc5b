#pragma once

// Exercises and verdicts as the window shows them. All is translated, and plain text.

#include "rules/move_text.h"
#include "training/course.h"
#include "training/exercise_session.h"

namespace shashki {

QString courseTitle(Course course);

/// "White to move and win".
QString taskSentence(const Exercise& exercise);
/// "1. c3-d4 d6-c5 2. b2-c3", without the first `skipped` plies.
QString numberedMoves(const Line& line, Notation notation, int skipped = 0);
/// A name for the exercise that is at `index` of its list.
QString listedTitle(const Exercise& exercise, int index);

struct Feedback {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const Feedback&) const = default;
};

struct TaskStatus {
    QString heading;
    QString detail;
    QString note;
    Feedback feedback;

    bool operator==(const TaskStatus&) const = default;
};

TaskStatus taskStatus(const ExerciseSession& session, Notation notation);

} // namespace shashki
