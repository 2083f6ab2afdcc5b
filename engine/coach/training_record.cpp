#include "coach/training_record.h"

#include <algorithm>
#include <cmath>

namespace shashki {

namespace {

/// The odds of solving a puzzle of one's own level are 7 to 3, and each level up divides them by 4.
constexpr double ownLevelOdds = 7.0 / 3;
constexpr double oddsPerLevel = 4;
/// How far one surprise moves the skill. The first puzzles move it twice as far, to find it soon.
constexpr double skillStep = 0.5;
constexpr std::size_t placingPuzzles = 10;

void notePuzzle(TrainingRecord& record, int level, TryResult result) {
    const double odds = ownLevelOdds * std::pow(oddsPerLevel, record.skill - level);
    const double step = record.recentPuzzles.size() < placingPuzzles ? 2 * skillStep : skillStep;
    if (result != TryResult::Helped)
        record.skill += step * ((result == TryResult::Solved ? 1 : 0) - odds / (1 + odds));
    record.skill = std::clamp<double>(record.skill, easiestPuzzleLevel, hardestPuzzleLevel + 0.5);

    record.recentPuzzles.push_back(result != TryResult::Failed);
    if (record.recentPuzzles.size() > TrainingRecord::recentPuzzleCount)
        record.recentPuzzles.erase(record.recentPuzzles.begin());
}

} // namespace

void TrainingRecord::note(const Exercise& exercise, TryResult result, QDate today) {
    if (exercise.kind == ExerciseKind::Puzzle && !tried.contains(exercise.id))
        notePuzzle(*this, exercise.level, result);
    tried[exercise.id] = hasSolved(exercise.id) || result != TryResult::Failed;

    if (result == TryResult::Failed && exercise.kind != ExerciseKind::FirstStep)
        addForRepetition(exercise, today);
    if (const auto found = repetitions.find(exercise.id); found != repetitions.end())
        found->second = found->second.after(result, today);
}

void TrainingRecord::addForRepetition(const Exercise& exercise, QDate today) {
    if (repetitions.try_emplace(exercise.id, Repetition{today}).second)
        repeated.push_back(exercise);
}

void TrainingRecord::stopRepeating(const QString& id) {
    repetitions.erase(id);
    std::erase_if(repeated, [&](const Exercise& each) { return each.id == id; });
}

bool TrainingRecord::hasSolved(const QString& id) const {
    const auto found = tried.find(id);
    return found != tried.end() && found->second;
}

const Repetition* TrainingRecord::repetitionOf(const QString& id) const {
    const auto found = repetitions.find(id);
    return found == repetitions.end() ? nullptr : &found->second;
}

std::vector<Exercise> TrainingRecord::due(QDate today) const {
    std::multimap<QDate, const Exercise*> byDay;
    for (const Exercise& each : repeated)
        if (const Repetition& repetition = repetitions.at(each.id); repetition.isDue(today))
            byDay.emplace(repetition.due, &each);
    std::vector<Exercise> exercises;
    exercises.reserve(byDay.size());
    for (const auto& [day, exercise] : byDay)
        exercises.push_back(*exercise);
    return exercises;
}

int TrainingRecord::puzzleLevel() const {
    return std::clamp(static_cast<int>(std::lround(skill)), easiestPuzzleLevel, hardestPuzzleLevel);
}

std::vector<Exercise> TrainingRecord::pickPuzzles(std::span<const Puzzle> puzzles, int level,
                                                  std::size_t count, Random& random) const {
    std::multimap<std::tuple<bool, int, std::uint64_t>, const Puzzle*> byFit;
    for (const Puzzle& puzzle : puzzles)
        byFit.emplace(std::tuple(tried.contains(puzzle.id), std::abs(puzzle.level - level), random.next()),
                      &puzzle);
    std::vector<Exercise> picked;
    for (auto next = byFit.begin(); next != byFit.end() && picked.size() < count; ++next)
        picked.push_back(exerciseOf(*next->second));
    return picked;
}

} // namespace shashki
