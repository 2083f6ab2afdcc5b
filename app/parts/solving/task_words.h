#pragma once

// Exercises and verdicts as the window shows them. All is translated, and plain text.

#include "place/verdict_sign.h"
#include "rules/move_text.h"
#include "solving/exercise_session.h"

namespace shashki {

/// "White to move and win".
QString taskSentence(const Exercise& exercise);
/// A name for the exercise that is at `index` of its list.
QString listedTitle(const Exercise& exercise, int index);
/// The name of the lesson of a course that it stands in.
QString lessonTitle(const Exercise& exercise);

struct Feedback {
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
