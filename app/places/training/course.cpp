#include "training/course.h"

#include "widgets/language.h"

namespace shashki {

QString courseTitle(Course course) {
    switch (course) {
    case Course::FirstSteps: return Tr::tr("First steps");
    case Course::Tactics: return Tr::tr("Tactics course");
    case Course::Strategy: return Tr::tr("Strategy course");
    case Course::Puzzles: return Tr::tr("Puzzles");
    case Course::Themes: return Tr::tr("Themes");
    case Course::Today: return Tr::tr("Today");
    case Course::Openings: return Tr::tr("Openings");
    case Course::Endings: return Tr::tr("Endgames");
    case Course::Mistakes: return Tr::tr("My mistakes");
    case Course::Exercises: return Tr::tr("Exercises");
    case Course::Coach: return Tr::tr("For the coach");
    case Course::Repetition: break;
    }
    return Tr::tr("Repetition");
}

} // namespace shashki
