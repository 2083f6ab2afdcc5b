#include "exercises/tactics_course.h"

#include <QCoreApplication>

#include <set>

namespace shashki {
namespace {

struct TacticsLesson {
    PuzzleTheme theme;
    const char* idea;
};

constexpr auto tacticsLessons = std::to_array<TacticsLesson>({
    {PuzzleTheme::TwoForOne,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "Capturing is compulsory, so you can make an enemy man go where you want it. Give one "
                       "man, so that the man who takes it lands where you can take two.")},
    {PuzzleTheme::Fork,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "Step in between two enemy men on one diagonal. You attack both, and only one can get "
                       "away. First check that neither of them can jump you.")},
    {PuzzleTheme::LooseMan,
     QT_TRANSLATE_NOOP(
         "TacticsCourse",
         "A man is loose when the square behind it is empty and no friend can fill it. Attack it "
         "from the side that leaves it nowhere safe to go.")},
    {PuzzleTheme::Lattice,
     QT_TRANSLATE_NOOP(
         "TacticsCourse",
         "Men that stand with gaps between them form a lattice. Find the road through the gaps, "
         "then give a man to open the way in, and take three or more.")},
    {PuzzleTheme::FreeMove,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "When your man is attacked, you know the next move: the capture is compulsory. Do not "
                       "defend. Spend your free move on a blow that follows the capture.")},
    {PuzzleTheme::RemovingGuard,
     QT_TRANSLATE_NOOP(
         "TacticsCourse",
         "One enemy man stands on the square where you need to land. Give it something to take. "
         "It has to leave, and your road is open.")},
    {PuzzleTheme::Decoy,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "Your capture would be long if an enemy man stood on one more square. Give a man to "
                       "lure it there, and then strike.")},
    {PuzzleTheme::Breakthrough,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "A king is worth about three men. Give one or two to clear the road to the last row, "
                       "if the king will then stop the men that are left.")},
    {PuzzleTheme::CrowningInCapture,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "A man that touches the last row in a capture is a king at once, and flies on in the "
                       "same move. Look at what stands on the diagonal beyond.")},
    {PuzzleTheme::TurkishStrike,
     QT_TRANSLATE_NOOP(
         "TacticsCourse",
         "Captured men stay on the board until the move ends, and none is jumped twice. Lead the "
         "king round until such a man stops it, right where you can take it.")},
    {PuzzleTheme::KingTrap,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "A king has to capture too. Offer it a man, so that each square where it can land is "
                       "under your attack.")},
    {PuzzleTheme::Blocking,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "Whoever has no move loses, however many men are left. Pin the enemy men to the edge, "
                       "until each move that remains gives one away.")},
    {PuzzleTheme::Opposition,
     QT_TRANSLATE_NOOP("TacticsCourse",
                       "When men face each other across one square, whoever has to move loses a man. Choose "
                       "the move after which it is your opponent who must give way.")},
});

/// The less, the plainer: few pieces and moves, no kings, and none of the other lessons' ideas.
int clutterOf(const Puzzle& puzzle) {
    const Position& start = puzzle.solution.start();
    const auto ideas = std::ranges::count_if(
        tacticsLessons, [&](const TacticsLesson& each) { return puzzle.has(each.theme); });
    return 2 * start.pieceCount() + 2 * puzzle.solution.plies() + 3 * static_cast<int>(ideas) +
           6 * start.kings().count();
}

} // namespace

std::vector<Exercise> tacticsCourse(std::span<const Puzzle> puzzles) {
    std::vector<Exercise> course;
    std::set<QString> used;
    for (const TacticsLesson& lesson : tacticsLessons) {
        std::multimap<int, const Puzzle*> byClutter;
        for (const Puzzle& puzzle : puzzles)
            if (puzzle.has(lesson.theme) && !used.contains(puzzle.id))
                byClutter.emplace(clutterOf(puzzle), &puzzle);
        int count = 0;
        for (auto next = byClutter.begin(); next != byClutter.end() && count <= tasksInLesson;
             ++next, ++count) {
            Exercise& exercise = course.emplace_back(exerciseOf(*next->second));
            used.insert(exercise.id);
            exercise.lesson = lesson.theme;
            exercise.kind = count == 0 ? ExerciseKind::Example : ExerciseKind::Puzzle;
        }
    }
    return course;
}

const std::vector<Exercise>& shippedCourse() {
    static const std::vector<Exercise> course = tacticsCourse(shippedPuzzles());
    return course;
}

QString lessonIdea(PuzzleTheme theme) {
    const auto* lesson = std::ranges::find(tacticsLessons, theme, &TacticsLesson::theme);
    return lesson == tacticsLessons.end() ? QString()
                                          : QCoreApplication::translate("TacticsCourse", lesson->idea);
}

} // namespace shashki
