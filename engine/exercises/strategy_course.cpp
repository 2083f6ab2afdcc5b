#include "exercises/strategy_course.h"

#include "coach/explanation.h"
#include "codec/forms.h"

#include <QFile>
#include <QJsonDocument>

namespace shashki {
namespace {

struct StrategyLesson {
    Bilingual name;
    Bilingual idea;
    /// What to see in the first position.
    Bilingual example;
    std::vector<Exercise> positions;
};

struct StrategyBook {
    std::vector<StrategyLesson> lessons;
};

void listStrategyPosition(Fields& fields, Exercise& exercise) {
    Position start;
    QStringList squares;
    listPosition(fields, "fen", start);
    fields.required("line", exercise.solution, lineForm(start));
    fields.required("squares", squares);
    exercise.marked = squaresIn(squares.join(' '));
}

void listFields(Fields& fields, StrategyBook& book) {
    fields.required("lessons", book.lessons, [](Fields& each, StrategyLesson& lesson) {
        each.required("name", lesson.name);
        each.required("idea", lesson.idea);
        each.required("example", lesson.example);
        each.required("positions", lesson.positions, listStrategyPosition);
    });
}

std::vector<Exercise> readStrategyCourse() {
    QFile file(":/books/strategy.json");
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const StrategyBook book =
        fromJson<StrategyBook>(QJsonDocument::fromJson(bytes).object()).value_or(StrategyBook());
    std::vector<Exercise> course;
    for (const StrategyLesson& lesson : book.lessons) {
        for (const Exercise& position : lesson.positions) {
            const bool isFirst = &position == &lesson.positions.front();
            const ExerciseKind task =
                &position == &lesson.positions.back() ? ExerciseKind::PlayOut : ExerciseKind::Plan;
            Exercise& exercise =
                course.emplace_back(exerciseOf(isFirst ? ExerciseKind::Example : task, position.solution,
                                               position.solution.start().toMove()));
            exercise.group = lesson.name;
            exercise.note = lesson.idea;
            exercise.point = isFirst ? lesson.example : Bilingual();
            exercise.marked = position.marked;
        }
    }
    return course;
}

} // namespace

const std::vector<Exercise>& strategyCourse() {
    static const std::vector<Exercise> course = readStrategyCourse();
    return course;
}

} // namespace shashki
