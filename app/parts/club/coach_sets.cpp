#include "club/coach_sets.h"

#include "codec/forms.h"
#include "progress/class_results.h"
#include "state/file_settings.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// A player's results are dated anew each day.
QString undatedKeyOf(HomeworkResults results) {
    results.day = {};
    return keyOf(results);
}

CoachSets::Set readCoachSet(const QString& path, std::optional<Encoding> encoding,
                            const std::stop_token& stop) {
    const QFileInfo file(path);
    auto read = readExercises(path, encoding, stop);
    if (!read)
        return {.path = path, .written = file.lastModified(), .fault = describe(read.error())};
    HomeworkResults blank = blankResults(file.completeBaseName(), read->exercises, QDate::currentDate());
    return {path, file.lastModified(), std::move(read->exercises), std::move(blank)};
}

} // namespace

void listFields(Fields& fields, CoachRecord& record) {
    fields.optional("sets", record.sets, pathForm);
    fields.optional("removedResults", record.removedResults);
}

CoachSets::CoachSets(AppContext& context)
    : context_(context), records_(context.storage, "coach", [this] { emit changed(); }) {
    connect(&context.profiles, &Profiles::switched, this, [this] {
        reader_.cancel();
        sets_.clear();
        chosenPath_.clear();
    });
}

QStringList CoachSets::pathsOf(const Profile& coach) const {
    QStringList paths = records_.of(coach).value().sets;
    if (const QString earlier = context_.settings.get(exerciseFileSetting);
        !earlier.isEmpty() && coach == context_.profiles.all().front() && !paths.contains(earlier))
        paths.prepend(earlier);
    return paths;
}

bool CoachSets::has(const QString& path) const {
    return std::ranges::any_of(pathsOf(context_.profiles.current()), [&](const QString& each) {
        return each == path || (QFile::exists(each) && QFileInfo(each) == QFileInfo(path));
    });
}

const CoachSets::Set* CoachSets::chosen() const {
    const Set* first = nullptr;
    for (const Set& set : sets_)
        if (set.fault.isEmpty() && (!first || set.path == chosenPath_))
            first = &set;
    return first;
}

QString CoachSets::currentPath() const {
    const QStringList paths = pathsOf(context_.profiles.current());
    if (chosen())
        return chosen()->path;
    return paths.empty() || !QFile::exists(paths.back()) ? QString() : paths.back();
}

void CoachSets::reread() {
    std::map<QString, std::optional<Encoding>> files;
    for (const QString& path : pathsOf(context_.profiles.current()))
        files[path] = context_.library.chosenEncoding(path);
    const auto read = [files](const Task& task) {
        std::vector<Set> sets;
        for (const auto& [path, encoding] : files)
            if (QFileInfo(path).isFile())
                sets.push_back(readCoachSet(path, encoding, task.stop));
        std::ranges::stable_sort(sets, std::greater(), &Set::written);
        return sets;
    };
    reader_.replace(read, [this](std::vector<Set> sets) {
        sets_ = std::move(sets);
        emit changed();
    });
}

void CoachSets::choose(const QString& path) {
    chosenPath_ = path;
    emit changed();
}

void CoachSets::add(const QString& path) {
    chosenPath_ = QFileInfo(path).absoluteFilePath();
    record().change([added = chosenPath_](CoachRecord& coach) {
        coach.sets.removeAll(added);
        coach.sets << added;
    });
    reread();
}

void CoachSets::removeFromClass(const HomeworkResults& results) {
    record().change([key = undatedKeyOf(results)](CoachRecord& coach) { coach.removedResults << key; });
}

bool CoachSets::isRemovedFromClass(const HomeworkResults& results) const {
    const QStringList& removed = record().value().removedResults;
    return !removed.empty() && removed.contains(undatedKeyOf(results));
}

} // namespace shashki
