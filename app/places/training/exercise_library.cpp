#include "training/exercise_library.h"

#include "exercises/tactics_course.h"
#include "solving/first_steps.h"

#include <QDir>
#include <QUuid>

namespace shashki {

namespace {

auto rememberedPath(Course course) {
    return course == Course::Openings ? &TrainingRecord::repertoirePath : &TrainingRecord::exercisesPath;
}

void setRemembered(TrainingRecord& record, Course course, const QString& path) {
    if (const QString old = std::exchange(record.*rememberedPath(course), path); !old.isEmpty())
        record.earlierPaths << old;
    record.earlierPaths.removeDuplicates();
    record.earlierPaths.removeAll(path);
}

} // namespace

ExerciseLibrary::ExerciseLibrary(AppContext& context, const ProfileValues<TrainingRecord>& progress)
    : context_(context), progress_(progress) {
    connect(&context.shelf, &BookShelf::changed, this, &ExerciseLibrary::changed);
    connect(&context.profiles, &Profiles::switched, this, [this] {
        readers_.clear();
        for (auto& [course, exercises] : fromFiles_)
            exercises.clear();
    });
}

std::vector<Exercise> ExerciseLibrary::list(Course course, Side side) const {
    std::vector<Exercise> exercises;
    switch (course) {
    case Course::FirstSteps: return firstSteps();
    case Course::Tactics: return shippedCourse();
    case Course::Openings: return openings(side);
    case Course::Exercises: return fromFiles_.at(course);
    case Course::Repetition: return progress().value().due(QDate::currentDate());
    case Course::Endings:
        if (const SharedBook& book = context_.shelf.books().endings)
            for (const Lesson& lesson : book->lessons)
                exercises.push_back(exerciseOf(lesson));
        break;
    case Course::Mistakes:
        for (const Exercise& each : progress().value().repeated)
            if (each.kind == ExerciseKind::Mistake)
                exercises.push_back(each);
        std::ranges::reverse(exercises);
        break;
    case Course::Puzzles:
    case Course::Themes:
    case Course::Today: break;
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
    const QString repertoire = QFileInfo(progress().value().repertoirePath).completeBaseName();
    for (const Exercise& line : analysed_)
        add(line, analysedName_.isEmpty() ? tr("From Analyse") : tr("From Analyse: %1").arg(analysedName_));
    for (const Exercise& line : fromFiles_.at(Course::Openings))
        add(line, tr("My repertoire: %1").arg(repertoire));

    const BookSet& books = context_.shelf.books();
    const QString bookGroup = lines.empty() ? QString() : tr("Named openings");
    for (const BookEntry* entry :
         books.openings ? books.openings->openings() : std::vector<const BookEntry*>()) {
        if (const Line line = entry->usualLine(); line.plies() > 0)
            add(openingExercise(line, entry->name, side, books), bookGroup);
    }
    return lines;
}

void ExerciseLibrary::read(Course course, const QString& path, std::function<void(Read&)> onRead) {
    readers_[course].replace(
        [=](const Task& task) {
            return course == Course::Openings ? readRepertoire(path, task.stop)
                                              : readExercises(path, task.stop);
        },
        [onRead = std::move(onRead)](Read file) { onRead(file); });
}

void ExerciseLibrary::open(Course course, const QString& path) {
    read(course, path, [this, course, path](Read& file) { takeOpened(course, path, file); });
}

void ExerciseLibrary::takeOpened(Course course, const QString& path, Read& file) {
    if (!file) {
        context_.notices.postProblem(describe(file.error()));
        return;
    }
    const QString name = QFileInfo(path).fileName();
    const QString omissions = describeOmissions(*file);
    if (file->exercises.empty()) {
        context_.notices.postProblem((tr("%1 has nothing to train.").arg(name) + ' ' + omissions).trimmed());
        return;
    }
    if (!omissions.isEmpty())
        context_.notices.postProblem(name + ": " + omissions);
    fromFiles_[course] = std::move(file->exercises);
    remember(course, QFileInfo(path).absoluteFilePath());
    emit opened(course);
}

void ExerciseLibrary::remember(Course course, const QString& path) {
    // Every backup would go on naming an earlier file that was deleted. One whose folder is away may come
    // back.
    QStringList deleted = progress().value().earlierPaths;
    deleted.removeIf(
        [](const QString& each) { return QFileInfo::exists(each) || !QFileInfo(each).dir().exists(); });
    progress().change([course, path, deleted](TrainingRecord& record) {
        record.earlierPaths.removeIf([&](const QString& each) { return deleted.contains(each); });
        setRemembered(record, course, path);
    });
}

void ExerciseLibrary::setAnalysedLines(std::vector<Exercise> lines, const QString& name) {
    analysed_ = std::move(lines);
    analysedName_ = name;
}

void ExerciseLibrary::closeRepertoire() {
    fromFiles_[Course::Openings].clear();
    remember(Course::Openings, {});
    emit changed();
}

void ExerciseLibrary::reopen() {
    for (const Course course : {Course::Openings, Course::Exercises}) {
        const QString path = progress().value().*rememberedPath(course);
        if (path.isEmpty() || readers_[course].isBusy())
            continue;
        read(course, path, [this, course, path](Read& file) {
            if (path != progress().value().*rememberedPath(course))
                return;
            if (file) {
                fromFiles_[course] = std::move(file->exercises);
                missed_.remove(path);
            } else if (!missed_.contains(path)) {
                missed_ << path;
                context_.notices.postProblem(describe(file.error()) + ' ' +
                                             tr("It is remembered, and will be opened when it is back."));
            }
            emit changed();
        });
    }
}

void ExerciseLibrary::adopt(const QString& path) {
    remember(Course::Exercises, path);
    readers_[Course::Exercises].cancel();
    reopen();
}

void ExerciseLibrary::setForAll() {
    const QString path = progress().value().exercisesPath;
    for (const Profile& pupil : context_.profiles.all())
        progress_.of(pupil).change(
            [path](TrainingRecord& record) { setRemembered(record, Course::Exercises, path); });
    context_.notices.post({tr("“%1” is now set for all %n player(s) of this computer.", nullptr,
                              static_cast<int>(context_.profiles.all().size()))
                               .arg(setName())});
}

QStringList ExerciseLibrary::filesOfAll() const {
    QStringList paths;
    for (const Profile& profile : context_.profiles.all()) {
        const TrainingRecord& record = progress_.of(profile).value();
        paths << record.exercisesPath << record.repertoirePath << record.earlierPaths;
    }
    return paths;
}

QString ExerciseLibrary::setName() const {
    return QFileInfo(progress().value().exercisesPath).completeBaseName();
}

HomeworkResults ExerciseLibrary::resultsOf(const Profile& pupil) const {
    HomeworkResults results = homeworkResults(pupil.shownName(), setName(), fromFiles_.at(Course::Exercises),
                                              progress_.of(pupil).value(), QDate::currentDate());
    if (results.pupilId.isEmpty())
        results.pupilId = pupil.id;
    return results;
}

HomeworkResults ExerciseLibrary::handIn() {
    progress().change([id = QUuid::createUuid().toString(QUuid::Id128)](TrainingRecord& record) {
        if (record.pupilId.isEmpty())
            record.pupilId = id;
    });
    return resultsOf(context_.profiles.current());
}

} // namespace shashki
