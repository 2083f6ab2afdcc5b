#include "training/course.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct CourseWords {
    Q_DECLARE_TR_FUNCTIONS(CourseWords)
};

} // namespace

QString courseTitle(Course course) {
    switch (course) {
    case Course::FirstSteps: return CourseWords::tr("First steps");
    case Course::Tactics: return CourseWords::tr("Tactics course");
    case Course::Puzzles: return CourseWords::tr("Puzzles");
    case Course::Themes: return CourseWords::tr("Themes");
    case Course::Today: return CourseWords::tr("Today");
    case Course::Openings: return CourseWords::tr("Openings");
    case Course::Endings: return CourseWords::tr("Endgames");
    case Course::Mistakes: return CourseWords::tr("My mistakes");
    case Course::Exercises: return CourseWords::tr("Exercises");
    case Course::Repetition: break;
    }
    return CourseWords::tr("Repetition");
}

} // namespace shashki
