#include "progress/training_json.h"

#include "exercises/exercise_pdn.h"

namespace shashki {
namespace {

constexpr StoredNames<ExerciseKind, 9> exerciseKindNames{
    {"first-step", "puzzle", "opening", "ending", "mistake", "composed", "example", "plan", "play-out"}};
constexpr StoredNames<Goal, 2> goalNames{{"win", "draw"}};

void listSolution(Fields& fields, Exercise& exercise) {
    Line& line = exercise.solution;
    Position start = line.start();
    listPosition(fields, "fen", start);
    fields.required("solution", line, lineForm(start));
    fields.optional("played", exercise.played, moveForm(start));
    fields.optional("alternatives", exercise.alternatives, [&line](Fields& each, Alternative& alternative) {
        each.required("ply", alternative.ply, Within{0, line.plies() - 1});
        if (each.isSound())
            each.required("move", alternative.move, moveForm(line.positionAt(alternative.ply)));
    });
}

void listExercise(Fields& fields, Exercise& exercise) {
    fields.required("id", exercise.id);
    fields.required("kind", exercise.kind, exerciseKindNames);
    listSolution(fields, exercise);
    fields.optional("side", exercise.side);
    fields.optional("goal", exercise.goal, goalNames);
    fields.optional("group", exercise.group);
    fields.optional("title", exercise.title);
    fields.optional("note", exercise.note);
    fields.optional("level", exercise.level);
    fields.optional("themes", exercise.themes);
    fields.optional("freePlies", exercise.freePlies, anyCount);
    fields.optional("prepared", exercise.isPrepared);
    fields.optional("comments", exercise.comments);
    fields.check(!exercise.id.isEmpty());
}

void listRepetition(Fields& fields, Repetition& repetition) {
    fields.required("due", repetition.due);
    fields.required("successes", repetition.successes, anyCount);
    fields.check(repetition.due.isValid());
}

void listThemeSkill(Fields& fields, ThemeSkill& known) {
    fields.required("skill", known.skill);
    fields.required("tries", known.tries, anyCount);
    fields.required("solved", known.solved, anyCount);
    known.skill = ThemeSkill::bounded(known.skill);
}

void listDailyCount(Fields& fields, DailyCount& daily) {
    fields.required("day", daily.day);
    fields.required("done", daily.done, anyCount);
    fields.required("solved", daily.solved, anyCount);
    fields.required("streak", daily.streak, anyCount);
    fields.required("streakEnd", daily.streakEnd);
}

} // namespace

void listFields(Fields& fields, TrainingRecord& record) {
    fields.required("skill", record.skill);
    fields.check(record.skill >= easiestPuzzleLevel && record.skill <= hardestPuzzleLevel + 1);
    fields.required("tried", record.tried);
    fields.required("repeated", record.repeated, [&record](Fields& each, Exercise& exercise) {
        listExercise(each, exercise);
        listRepetition(each, record.repetitions[exercise.id]);
    });
    fields.optional("lines", record.lineRepetitions, listRepetition);
    fields.optional("firstTries", record.firstTries);
    fields.optional("wrongMoves", record.wrongMoves);
    fields.optional("hinted", record.hinted);
    fields.optional("pupilId", record.pupilId);
    fields.optional("themes", record.themes, listThemeSkill);
    fields.optional("daily", record.daily, listDailyCount);
    fields.optional("weeks", record.weeks, anyCount);
    fields.optional("knowsRules", record.knowsRules);
    fields.optional("recentPuzzles", record.recentPuzzles);
    fields.optional("exercisesFile", record.exercisesPath, pathForm);
    fields.optional("repertoireFile", record.repertoirePath, pathForm);
    fields.optional("earlierFiles", record.earlierPaths, pathForm);
}

} // namespace shashki
