#include "progress/training_record.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shashki {

namespace {

/// The odds of solving a puzzle of one's own level are 7 to 3, and each level up divides them by 4.
constexpr double ownLevelOdds = 7.0 / 3;
constexpr double oddsPerLevel = 4;
/// How far one surprise moves the skill. The first puzzles move it twice as far, to find it soon.
constexpr double skillStep = 0.5;
constexpr std::size_t placingPuzzles = 10;

/// A theme needs so many tries before it is called the weakest.
constexpr int triesToJudgeTheme = 3;

QDate mondayOf(QDate day) {
    return day.addDays(Qt::Monday - day.dayOfWeek());
}

double skillAfter(double skill, int level, TryResult result, bool isPlacing) {
    const double odds = ownLevelOdds * std::pow(oddsPerLevel, skill - level);
    if (result != TryResult::Helped)
        skill +=
            (isPlacing ? 2 : 1) * skillStep * ((result == TryResult::Solved ? 1 : 0) - odds / (1 + odds));
    return skill;
}

void notePuzzle(TrainingRecord& record, const Exercise& puzzle, TryResult result) {
    for (const PuzzleTheme theme : puzzle.themes) {
        ThemeSkill& known = record.themes.try_emplace(theme, ThemeSkill{record.skill}).first->second;
        known.skill = ThemeSkill::bounded(skillAfter(known.skill, puzzle.level, result, false));
        ++known.tries;
        known.solved += int{!isFailure(result)};
    }
    record.skill = std::clamp<double>(
        skillAfter(record.skill, puzzle.level, result, record.recentPuzzles.size() < placingPuzzles),
        easiestPuzzleLevel, hardestPuzzleLevel + 0.5);

    record.recentPuzzles.push_back(!isFailure(result));
    if (record.recentPuzzles.size() > TrainingRecord::recentPuzzleCount)
        record.recentPuzzles.erase(record.recentPuzzles.begin());
}

} // namespace

int ThemeSkill::rating() const {
    return 1000 + 10 * static_cast<int>(std::lround(25 * (skill - easiestPuzzleLevel)));
}

DailyCount DailyCount::on(QDate today) const {
    DailyCount count = day == today ? *this : DailyCount{today, 0, 0, streak, streakEnd};
    if (streakEnd < today.addDays(-1))
        count.streak = 0;
    return count;
}

void DailyCount::note(TryResult result, QDate today) {
    *this = on(today);
    ++done;
    solved += int{!isFailure(result)};
    if (isDone() && std::exchange(streakEnd, today) != today)
        ++streak;
}

void TrainingRecord::note(const Exercise& exercise, TryResult result, QDate today) {
    if (hinted.removeOne(exercise.id))
        result = std::min(result, TryResult::Helped);
    if (exercise.kind == ExerciseKind::Puzzle && !tried.contains(exercise.id))
        notePuzzle(*this, exercise, result);
    if (exercise.kind == ExerciseKind::Composed && !tried.contains(exercise.id))
        firstTries[exercise.id] = result;
    tried[exercise.id] = hasSolved(exercise.id) || !isFailure(result);
    if (!isFailure(result))
        ++weeks[mondayOf(today)];

    if ((isFailure(result) || exercise.isPrepared) && exercise.kind != ExerciseKind::FirstStep &&
        !lineRepetitions.contains(exercise.id))
        addForRepetition(exercise, today);
    for (auto* schedule : {&repetitions, &lineRepetitions})
        if (const auto found = schedule->find(exercise.id); found != schedule->end())
            found->second = found->second.after(result, today);
}

void TrainingRecord::noteHint(const QString& id) {
    if (!hinted.contains(id))
        hinted << id;
}

void TrainingRecord::noteWrongMove(const QString& id, const QString& move) {
    if (!hasSolved(id) && !wrongMoves[id].contains(move))
        wrongMoves[id] << move;
}

void TrainingRecord::noteAnswerSeen(const QString& id) {
    if (tried.try_emplace(id, false).second)
        firstTries[id] = TryResult::Looked;
}

void TrainingRecord::addForRepetition(const Exercise& exercise, QDate today) {
    if (repetitions.try_emplace(exercise.id, Repetition{today}).second)
        repeated.push_back(exercise);
}

void TrainingRecord::scheduleLine(const QString& id, QDate today) {
    const Repetition* known = repetitionOf(id);
    const Repetition repetition = known ? *known : Repetition{today};
    stopRepeating(id);
    lineRepetitions[id] = repetition;
}

void TrainingRecord::stopRepeating(const QString& id) {
    // Without its entry, a line would count as new.
    if (const auto line = lineRepetitions.find(id); line != lineRepetitions.end())
        line->second.successes = Repetition::successesToLearn;
    repetitions.erase(id);
    std::erase_if(repeated, [&](const Exercise& each) { return each.id == id; });
}

int TrainingRecord::solvedInWeekOf(QDate day) const {
    const auto found = weeks.find(mondayOf(day));
    return found == weeks.end() ? 0 : found->second;
}

bool TrainingRecord::hasSolved(const QString& id) const {
    const auto found = tried.find(id);
    return found != tried.end() && found->second;
}

const Repetition* TrainingRecord::repetitionOf(const QString& id) const {
    for (const auto* schedule : {&repetitions, &lineRepetitions})
        if (const auto found = schedule->find(id); found != schedule->end())
            return &found->second;
    return nullptr;
}

std::vector<Exercise> TrainingRecord::due(QDate today, const PreparedLines& lines) const {
    constexpr int newLinesOfColour = 5;
    std::multimap<QDate, const Exercise*> byDay;
    for (const Exercise& each : repeated)
        if (const Repetition& repetition = repetitions.at(each.id); repetition.isDue(today))
            byDay.emplace(repetition.due, &each);
    for (const std::span<const Exercise> ofColour : lines.values) {
        int newLines = 0;
        for (std::size_t index = ofColour.size(); index-- > 0;) {
            const Exercise& line = ofColour[index];
            const auto known = lineRepetitions.find(line.id);
            if (known != lineRepetitions.end() && known->second.isDue(today))
                byDay.emplace(known->second.due, &line);
            else if (!repetitionOf(line.id) && newLines++ < newLinesOfColour)
                byDay.emplace(today, &line);
        }
    }
    std::vector<Exercise> exercises;
    exercises.reserve(byDay.size());
    for (const auto& [day, exercise] : byDay)
        exercises.push_back(*exercise);
    return exercises;
}

int TrainingRecord::puzzleLevel(std::optional<PuzzleTheme> theme) const {
    const auto known = theme ? themes.find(*theme) : themes.end();
    return std::clamp(static_cast<int>(std::lround(known == themes.end() ? skill : known->second.skill)),
                      easiestPuzzleLevel, hardestPuzzleLevel);
}

std::optional<PuzzleTheme> TrainingRecord::weakestTheme() const {
    std::optional<PuzzleTheme> weakest;
    double least = std::numeric_limits<double>::max();
    for (const auto& [theme, known] : themes) {
        if (known.tries >= triesToJudgeTheme && known.solved < known.tries && known.skill < least) {
            least = known.skill;
            weakest = theme;
        }
    }
    return weakest;
}

std::vector<Exercise> TrainingRecord::pickPuzzles(std::span<const Puzzle> puzzles, PuzzleChoice choice,
                                                  std::size_t count, Random& random) const {
    std::multimap<std::tuple<bool, int, std::uint64_t>, const Puzzle*> byFit;
    for (const Puzzle& puzzle : puzzles)
        if (!choice.theme || puzzle.has(*choice.theme))
            byFit.emplace(
                std::tuple(tried.contains(puzzle.id), std::abs(puzzle.level - choice.level), random.next()),
                &puzzle);
    std::vector<Exercise> picked;
    for (auto next = byFit.begin(); next != byFit.end() && picked.size() < count; ++next)
        picked.push_back(exerciseOf(*next->second));
    return picked;
}

} // namespace shashki
