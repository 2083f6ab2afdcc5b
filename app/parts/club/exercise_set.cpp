#include "club/exercise_set.h"

#include "exercises/exercise_pdn.h"
#include "printed/game_parser.h"
#include "wording/line_text.h"

#include <QDir>

namespace shashki {

void ExerciseSet::open(const QString& path) {
    ++requests_;
    library_.read(path, this, [this, base = library_.hold(path)](const Base::Outcome& games) {
        take(games, [this, base] { base_ = base; });
    });
}

void ExerciseSet::take(const Base::Outcome& games, const Then& then) {
    if (!games) {
        fail(describe(games.error()));
        return;
    }
    if ((*games)->size() > maxExercisesInFile) {
        fail(tr("%1 has more games than the limit of %2 exercises.")
                 .arg(QDir::toNativeSeparators((*games)->path))
                 .arg(maxExercisesInFile));
        return;
    }
    using Exercises = std::vector<std::optional<Exercise>>;
    worker_.queue(
        [table = *games](const Task& /*task*/) {
            Exercises exercises(table->size());
            GameTexts texts;
            for (int row = 0; row < table->size(); ++row)
                if (const auto text = texts.of((*table)[row]))
                    if (const auto record = parseGame(*text))
                        exercises[row] = composedExercise(*record);
            return exercises;
        },
        [this, table = *games, then](Exercises exercises) {
            games_ = table;
            exercises_ = std::move(exercises);
            --requests_;
            emit changed();
            then();
        });
}

void ExerciseSet::fail(const QString& why) {
    --requests_;
    emit changed();
    emit failed(why);
}

void ExerciseSet::write(const std::vector<int>& indices,
                        const std::function<void(TableDraft&, const std::vector<int>&)>& edit,
                        const Then& onWritten) {
    const auto isMade = std::make_shared<bool>();
    const auto editKnownGames = [seen = games_, indices, edit, isMade](TableDraft& draft) {
        std::vector<int> rows;
        for (const int index : indices) {
            const GameLink link = (*seen)[index].link();
            if (const auto row = draft.before().rowOf(link);
                row && draft.before()[*row].summary().text == link.text)
                rows.push_back(*row);
        }
        *isMade = rows.size() == indices.size();
        if (*isMade)
            edit(draft, rows);
        return Expected<void, PdnFileError>();
    };
    ++requests_;
    library_.write(path(), editKnownGames, this, [this, isMade, onWritten](const Base::Outcome& games) {
        take(games, [this, isMade, onWritten] {
            if (!*isMade) {
                emit failed(tr("Nothing was written, as the exercise has been changed elsewhere meanwhile. "
                               "The list now shows the set as it is."));
                return;
            }
            emit written();
            if (onWritten)
                onWritten();
        });
    });
    emit changed();
}

QStringList ExerciseSet::linesLostBy(int index, const Exercise& exercise) const {
    const auto old = (*games_)[index].read();
    if (!old || !old->game)
        return {};
    const GameTree& tree = old->game->tree;
    QStringList moves;
    for (const NodeId node : annotatedLinesLost(exercise, tree))
        moves << numberedMoves(tree.position(tree.parent(node)), std::array{tree.move(node)}, Notation::Full,
                               tree.moveNumber(node));
    return moves;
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
    const auto old = index ? (*games_)[*index].read() : PdnEntry{0, 0, {}, GameRecord()};
    const auto text = old ? textForFile(path(), recordOf(exercise, old->game ? *old->game : GameRecord()),
                                        PdnDialect::Standard)
                          : old.error();
    if (!text) {
        emit failed(describe(text.error()));
        return;
    }
    const auto put = [text = *text](TableDraft& draft, const std::vector<int>& rows) {
        if (rows.empty())
            draft.add(text);
        else
            draft.replace(rows.front(), text);
    };
    write(index ? std::vector{*index} : std::vector<int>(), put,
          [this, onSaved, id = exercise.id] { onSaved(indexOf(id).value_or(0)); });
}

void ExerciseSet::exchange(int one, int other) {
    write({one, other},
          [](TableDraft& draft, const std::vector<int>& rows) { draft.exchange(rows[0], rows[1]); });
}

void ExerciseSet::remove(int index) {
    write({index}, [](TableDraft& draft, const std::vector<int>& rows) {
        draft.remove({draft.before().rows[rows.front()].id});
    });
}

} // namespace shashki
