#include "training/exercise_library.h"

#include "exercises/strategy_course.h"
#include "exercises/tactics_course.h"
#include "rules/line_search.h"
#include "solving/first_steps.h"

#include <QDir>
#include <QUuid>

namespace shashki {

namespace {

void setRemembered(TrainingRecord& record, QString TrainingRecord::*remembered, const QString& path) {
    if (const QString old = std::exchange(record.*remembered, path); !old.isEmpty())
        record.earlierPaths << old;
    record.earlierPaths.removeDuplicates();
    record.earlierPaths.removeAll(path);
}

/// Every backup would go on naming such a file. One whose folder is away may come back.
bool isDeletedFile(const QString& path) {
    return !QFileInfo::exists(path) && QFileInfo(path).dir().exists();
}

} // namespace

ExerciseLibrary::ExerciseLibrary(AppContext& context, const ProfileValues<TrainingRecord>& progress)
    : context_(context), progress_(progress), coach_(context) {
    connect(&coach_, &CoachSets::changed, this, &ExerciseLibrary::changed);
    connect(&context.shelf, &BookShelf::changed, this, &ExerciseLibrary::changed);
    connect(&context.repertoires, &Repertoires::changed, this, &ExerciseLibrary::changed);
    connect(&context.profiles, &Profiles::switched, this, [this] {
        reader_.cancel();
        set_.clear();
        incoming_.clear();
        takeInRepertoireFile();
    });
    QMetaObject::invokeMethod(this, &ExerciseLibrary::takeInRepertoireFile, Qt::QueuedConnection);
}

PreparedLines ExerciseLibrary::preparedLines() const {
    return {{context_.repertoires.lines(Side::White), context_.repertoires.lines(Side::Black)}};
}

bool ExerciseLibrary::isInRepertoire(const Exercise& exercise) const {
    return exercise.isPrepared &&
           std::ranges::count(context_.repertoires.lines(exercise.side), exercise.id, &Exercise::id) > 0;
}

std::vector<Exercise> ExerciseLibrary::list(Course course, Side side) const {
    std::vector<Exercise> exercises;
    switch (course) {
    case Course::FirstSteps: return firstSteps();
    case Course::Tactics: return shippedCourse();
    case Course::Strategy: return strategyCourse();
    case Course::Openings: return openings(side);
    case Course::Exercises: return set_;
    case Course::Coach: return coach_.chosen() ? coach_.chosen()->exercises : exercises;
    case Course::Repetition: return due(QDate::currentDate());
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

LearningPath ExerciseLibrary::path() const {
    LearningPath path;
    for (std::size_t stage = 0; stage < LearningPath::stageCount; ++stage)
        path.courses[stage] = list(static_cast<Course>(stage), Side::White);
    std::vector<Exercise>& rules = path.courses[LearningPath::Rules];
    std::erase_if(rules, [](const Exercise& step) { return step.solution.variant() != Variant::Russian; });
    for (Exercise& step : rules)
        step.group = verbatim(step.id);
    return path;
}

std::vector<Exercise> ExerciseLibrary::openings(Side side) const {
    std::vector<Exercise> lines;
    const auto add = [&](Exercise line, const QString& group) {
        line.group = verbatim(group);
        if (line.side == side && line.isPlayable())
            lines.push_back(std::move(line));
    };
    const auto isInFocus = [this](const Exercise& line) {
        return focus_ && plyReaching(line.solution, *focus_);
    };
    for (const Exercise& line : context_.repertoires.lines(side))
        if (isInFocus(line))
            add(line, tr("My repertoire: from this position"));
    for (const Exercise& line : analysed_)
        add(line, analysedName_.isEmpty() ? tr("From Analyse") : tr("From Analyse: %1").arg(analysedName_));
    const QString repertoire = tr("My repertoire");
    for (const Exercise& line : context_.repertoires.lines(side))
        if (!isInFocus(line))
            add(line, repertoire);

    const BookSet& books = context_.shelf.books();
    const QString bookGroup = lines.empty() ? QString() : tr("Named openings");
    for (const BookEntry* entry :
         books.openings ? books.openings->openings() : std::vector<const BookEntry*>()) {
        if (const Line line = entry->usualLine(); line.plies() > 0)
            add(openingExercise(line, entry->name, side, books), bookGroup);
    }
    return lines;
}

void ExerciseLibrary::readSet(const QString& path, std::function<void(Read&)> onRead) {
    reader_.replace([path, encoding = context_.library.chosenEncoding(path)](
                        const Task& task) { return readExercises(path, encoding, task.stop); },
                    [onRead = std::move(onRead)](Read file) { onRead(file); });
}

void ExerciseLibrary::openSet(const QString& path) {
    readSet(path, [this, path](Read& file) { takeOpened(path, file); });
}

void ExerciseLibrary::addToRepertoire(const QString& path, Side side) {
    context_.repertoires.addFile(path, side, this, [this](const Expected<void, PdnFileError>& read) {
        if (read)
            emit opened(Course::Openings);
        else
            context_.notices.postProblem(describe(read.error()));
    });
}

void ExerciseLibrary::takeInRepertoireFile() {
    const QString path = progress().value().repertoirePath;
    if (path.isEmpty() || std::exchange(incoming_, path) == path)
        return;
    context_.repertoires.addFile(path, std::nullopt, this,
                                 [this, path](const Expected<void, PdnFileError>& read) {
                                     incoming_.clear();
                                     if (!read)
                                         tellMissing(path, read.error());
                                     else if (path == progress().value().repertoirePath)
                                         progress().change([](TrainingRecord& record) {
                                             setRemembered(record, &TrainingRecord::repertoirePath, {});
                                         });
                                 });
}

void ExerciseLibrary::tellMissing(const QString& path, const PdnFileError& error) {
    if (missed_.contains(path))
        return;
    missed_ << path;
    context_.notices.postProblem(describe(error) + ' ' +
                                 tr("It is remembered, and will be opened when it is back."));
}

void ExerciseLibrary::takeOpened(const QString& path, Read& file) {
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
    set_ = std::move(file->exercises);
    remember(QFileInfo(path).absoluteFilePath());
    emit opened(Course::Exercises);
}

void ExerciseLibrary::remember(const QString& path) {
    QStringList deleted = progress().value().earlierPaths;
    deleted.removeIf(std::not_fn(isDeletedFile));
    progress().change([path, deleted](TrainingRecord& record) {
        record.earlierPaths.removeIf([&](const QString& each) { return deleted.contains(each); });
        setRemembered(record, &TrainingRecord::exercisesPath, path);
    });
}

void ExerciseLibrary::setAnalysedLines(std::vector<Exercise> lines, const QString& name) {
    focus_.reset();
    analysed_ = std::move(lines);
    analysedName_ = name;
}

void ExerciseLibrary::reopen() {
    context_.repertoires.refresh();
    takeInRepertoireFile();
    const QString path = progress().value().exercisesPath;
    if (path.isEmpty() || reader_.isBusy())
        return;
    readSet(path, [this, path](Read& file) {
        if (path != progress().value().exercisesPath)
            return;
        if (file) {
            set_ = std::move(file->exercises);
            missed_.remove(path);
        } else {
            tellMissing(path, file.error());
        }
        emit changed();
    });
}

void ExerciseLibrary::takeWritten(const QString& path) {
    coach_.add(path);
    if (const QString own = progress().value().exercisesPath; !own.isEmpty() && !coach_.has(own))
        return;
    remember(path);
    reader_.cancel();
    reopen();
}

void ExerciseLibrary::setForAll(const QString& path) {
    for (const Profile& pupil : context_.profiles.all())
        progress_.of(pupil).change(
            [path](TrainingRecord& record) { setRemembered(record, &TrainingRecord::exercisesPath, path); });
    context_.notices.post({tr("“%1” is now set for all %n player(s) of this computer.", nullptr,
                              static_cast<int>(context_.profiles.all().size()))
                               .arg(QFileInfo(path).completeBaseName())});
    reader_.cancel();
    reopen();
}

QStringList ExerciseLibrary::filesOfAll() const {
    QStringList paths;
    for (const Profile& profile : context_.profiles.all()) {
        const TrainingRecord& record = progress_.of(profile).value();
        paths << record.exercisesPath << record.repertoirePath << record.earlierPaths;
        for (const QString& set : coach_.pathsOf(profile))
            if (!isDeletedFile(set))
                paths << set;
    }
    return paths;
}

QString ExerciseLibrary::setName() const {
    return QFileInfo(progress().value().exercisesPath).completeBaseName();
}

bool ExerciseLibrary::isUnsolvedHomework(const QString& path) const {
    const TrainingRecord& record = progress().value();
    return QFile::exists(path) && QFileInfo(path) == QFileInfo(record.exercisesPath) && !coach_.has(path) &&
           std::ranges::any_of(set_, [&](const Exercise& each) { return !record.tried.contains(each.id); });
}

void ExerciseLibrary::noteAnswersSeen() {
    progress().change([set = set_](TrainingRecord& record) {
        for (const Exercise& each : set)
            record.noteAnswerSeen(each.id);
    });
}

std::vector<HomeworkResults> ExerciseLibrary::localResults() const {
    std::vector blanks{blankResults(setName(), set_, QDate::currentDate())};
    for (const CoachSets::Set& set : coach_.all())
        blanks.push_back(set.blank);
    std::vector<HomeworkResults> all;
    for (const HomeworkResults& blank : blanks) {
        for (const Profile& pupil : context_.profiles.all()) {
            HomeworkResults results = filledResults(blank, pupil.shownName(), progress_.of(pupil).value());
            if (results.pupilId.isEmpty())
                results.pupilId = pupil.id;
            if (results.isBegun() && !coach_.isRemovedFromClass(results))
                all.push_back(std::move(results));
        }
    }
    return all;
}

HomeworkResults ExerciseLibrary::handIn() {
    progress().change([id = QUuid::createUuid().toString(QUuid::Id128)](TrainingRecord& record) {
        if (record.pupilId.isEmpty())
            record.pupilId = id;
    });
    return filledResults(blankResults(setName(), set_, QDate::currentDate()),
                         context_.profiles.current().name, progress().value());
}

} // namespace shashki
