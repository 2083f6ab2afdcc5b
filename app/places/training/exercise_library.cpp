#include "training/exercise_library.h"

#include "training/first_steps.h"

#include <QDir>

namespace shashki {

namespace {

auto rememberedPath(Course course) {
    return course == Course::Openings ? &TrainingRecord::repertoirePath : &TrainingRecord::exercisesPath;
}

} // namespace

ExerciseLibrary::ExerciseLibrary(AppContext& context, ProgressStore& progress)
    : context_(context), progress_(progress) {
    connect(&context.shelf, &BookShelf::changed, this, &ExerciseLibrary::changed);
    connect(&context.profiles, &Profiles::switched, this, [this] {
        std::exchange(stop_, {}).request_stop();
        for (auto& [course, exercises] : fromFiles_)
            exercises.clear();
    });
}

ExerciseLibrary::~ExerciseLibrary() {
    stop_.request_stop();
}

std::vector<Exercise> ExerciseLibrary::list(Course course, Side side) const {
    std::vector<Exercise> exercises;
    switch (course) {
    case Course::FirstSteps: return firstSteps();
    case Course::Openings: return openings(side);
    case Course::Exercises: return fromFiles_.at(course);
    case Course::Repetition: return progress_.record().due(QDate::currentDate());
    case Course::Endings:
        if (const SharedBook& book = context_.shelf.books().endings)
            for (const Lesson& lesson : book->lessons)
                exercises.push_back(exerciseOf(lesson));
        break;
    case Course::Mistakes:
        for (const RepeatedExercise& each : progress_.record().repeated)
            if (each.exercise.kind == ExerciseKind::Mistake)
                exercises.push_back(each.exercise);
        std::ranges::reverse(exercises);
        break;
    case Course::Puzzles: break;
    }
    return exercises;
}

std::vector<Exercise> ExerciseLibrary::openings(Side side) const {
    std::vector<Exercise> lines;
    const auto add = [&](Exercise line, const QString& group) {
        line.group = verbatim(group);
        if (line.side == side && line.isPlayable())
            lines.push_back(std::move(line));
    };
    const QString repertoire = QFileInfo(progress_.record().repertoirePath).completeBaseName();
    for (const Exercise& line : fromFiles_.at(Course::Openings))
        add(line, tr("My repertoire: %1").arg(repertoire));

    const BookSet& books = context_.shelf.books();
    const QString bookGroup = lines.empty() ? QString() : tr("Named openings");
    for (const BookEntry* entry :
         books.openings ? books.openings->named() : std::vector<const BookEntry*>()) {
        Line line;
        for (const Move move : entry->line)
            line.push(move);
        if (line.plies() > 0)
            add(openingExercise(line, entry->name, side, books), bookGroup);
    }
    return lines;
}

void ExerciseLibrary::read(Course course, const QString& path, std::function<void(Read&)> onRead) {
    const std::stop_token stop = stop_.get_token();
    jobs_.run(
        [=] { return course == Course::Openings ? readRepertoire(path, stop) : readExercises(path, stop); },
        [stop, onRead = std::move(onRead)](Read file) {
            if (!stop.stop_requested())
                onRead(file);
        });
}

void ExerciseLibrary::open(Course course, const QString& path) {
    read(course, path, [this, course, path](Read& file) { takeOpened(course, path, file); });
}

void ExerciseLibrary::takeOpened(Course course, const QString& path, Read& file) {
    if (!file) {
        context_.notices.post({describe(file.error()), Notice::Kind::Problem});
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const QString omissions = describeOmissions(*file);
    if (file->exercises.empty()) {
        context_.notices.post(
            {(tr("%1 has nothing to train.").arg(name) + ' ' + omissions).trimmed(), Notice::Kind::Problem});
        return;
    }
    if (!omissions.isEmpty())
        context_.notices.post({name + ": " + omissions, Notice::Kind::Problem});
    fromFiles_[course] = std::move(file->exercises);
    remember(course, QFileInfo(path).absoluteFilePath());
    emit opened(course);
}

void ExerciseLibrary::remember(Course course, const QString& path) {
    progress_.apply([course, path](TrainingRecord& record) { record.*rememberedPath(course) = path; });
}

void ExerciseLibrary::closeRepertoire() {
    fromFiles_[Course::Openings].clear();
    remember(Course::Openings, {});
    emit changed();
}

void ExerciseLibrary::reopen() {
    for (const Course course : {Course::Openings, Course::Exercises}) {
        const QString path = progress_.record().*rememberedPath(course);
        if (path.isEmpty())
            continue;
        read(course, path, [this, course, path](Read& file) {
            if (path != progress_.record().*rememberedPath(course))
                return;
            if (!file) {
                context_.notices.post({describe(file.error()), Notice::Kind::Problem});
                remember(course, {});
            }
            fromFiles_[course] = file ? std::move(file->exercises) : std::vector<Exercise>();
            emit changed();
        });
    }
}

void ExerciseLibrary::save(const Exercise& exercise, const QString& path) {
    jobs_.run([exercise, path] { return appendExercise(path, exercise); },
              [this, path](const Expected<void, QString>& saved) {
                  if (!saved) {
                      context_.notices.post(
                          {tr("The exercise was not saved. %1").arg(saved.error()), Notice::Kind::Problem});
                      return;
                  }
                  context_.notices.post(
                      {tr("The exercise was added to %1.").arg(QDir::toNativeSeparators(path))});
                  progress_.apply([path](TrainingRecord& record) {
                      if (record.exercisesPath.isEmpty())
                          record.exercisesPath = path;
                  });
                  reopen();
              });
}

} // namespace shashki
