#include "club/exercise_set.h"

#include "exercises/exercise_pdn.h"

#include <QDir>

namespace shashki {

ExerciseSet::Contents ExerciseSet::contentsOf(Collection games) {
    Contents contents{std::move(games)};
    for (const SharedGame& game : contents.games.games()) {
        const auto record = game->record();
        contents.exercises.push_back(record ? std::optional(composedExercise(*record)) : std::nullopt);
    }
    return contents;
}

void ExerciseSet::open(const QString& path) {
    worker_.queue(
        [path](const Task& /*task*/) -> Expected<Contents, QString> {
            auto games = QFile::exists(path) ? Collection::load(path) : Collection(path);
            if (!games)
                return describe(games.error());
            if (std::ssize(games->games()) > maxExercisesInFile)
                return tr("%1 has more games than the limit of %2 exercises.")
                    .arg(QDir::toNativeSeparators(path))
                    .arg(maxExercisesInFile);
            return contentsOf(std::move(*games));
        },
        [this](Expected<Contents, QString> contents) { take(std::move(contents)); });
}

bool ExerciseSet::take(Expected<Contents, QString> contents) {
    if (contents) {
        games_ = std::move(contents->games);
        exercises_ = std::move(contents->exercises);
    }
    emit changed();
    if (!contents)
        emit failed(contents.error());
    return static_cast<bool>(contents);
}

void ExerciseSet::write(const Collection& games, const std::function<void()>& onWritten) {
    worker_.queue(
        [games](const Task& /*task*/) -> Expected<Contents, QString> {
            Collection saved = games;
            if (const auto done = saved.save(); !done)
                return describe(done.error());
            return contentsOf(std::move(saved));
        },
        [this, onWritten](Expected<Contents, QString> contents) {
            if (!take(std::move(contents)))
                return;
            emit written();
            if (onWritten)
                onWritten();
        });
    emit changed();
}

std::optional<int> ExerciseSet::indexOf(const QString& id) const {
    const auto found = std::ranges::find_if(
        exercises_, [&](const std::optional<Exercise>& each) { return each && each->id == id; });
    return found == exercises_.end() ? std::nullopt
                                     : std::optional(static_cast<int>(found - exercises_.begin()));
}

void ExerciseSet::save(std::optional<int> index, Exercise exercise, const std::function<void(int)>& onSaved) {
    const std::optional<int> twin = indexOf(exercise.id);
    if (index && twin && index != twin) {
        emit failed(tr("Number %1 of the set has this position and solution already.").arg(*twin + 1));
        return;
    }
    if (!index && twin) {
        index = twin;
        const Exercise first = exercises_[*twin].value_or(exercise);
        exercise.title = exercise.title.isEmpty() ? first.title : exercise.title;
        exercise.note = exercise.note.isEmpty() ? first.note : exercise.note;
    }
    if (!index && std::ssize(exercises_) >= maxExercisesInFile) {
        emit failed(tr("The set is at its limit of %1 exercises.").arg(maxExercisesInFile));
        return;
    }
    Collection games = games_;
    const SharedGame old = index ? games.games()[*index] : nullptr;
    const auto known = old ? old->record() : GameRecord();
    if (const auto put = games.replace(old, recordOf(exercise, known ? *known : GameRecord())); !put)
        emit failed(describe(put.error()));
    else
        write(games, [this, onSaved, id = exercise.id] { onSaved(indexOf(id).value_or(0)); });
}

void ExerciseSet::exchange(int one, int other) {
    Collection games = games_;
    games.exchange(one, other);
    write(games);
}

void ExerciseSet::remove(int index) {
    Collection games = games_;
    games.remove(std::array{games_.games()[index]});
    write(games);
}

} // namespace shashki
