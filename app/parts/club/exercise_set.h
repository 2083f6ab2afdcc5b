#pragma once

#include "background/worker.h"
#include "bases/collection.h"
#include "exercises/exercise.h"

namespace shashki {

/// A file of exercises that is being edited. Each change is written at once, and holds only if that succeeds.
/// Games that are not touched keep their text. It needs no window.
class ExerciseSet : public QObject {
    Q_OBJECT

public:
    /// The file need not exist.
    void open(const QString& path);
    const QString& path() const { return games_.path(); }
    bool isBusy() const { return worker_.isBusy(); }

    /// One for each game; nothing for a game that cannot be read.
    const std::vector<std::optional<Exercise>>& exercises() const { return exercises_; }

    std::optional<int> indexOf(const QString& id) const;

    /// In the place of the one at `index`, or else of one with the same solution, or else at the end.
    /// `onSaved` gets its place.
    void save(std::optional<int> index, Exercise exercise, const std::function<void(int)>& onSaved);
    void exchange(int one, int other);
    void remove(int index);

signals:
    void changed();
    /// The file has been written.
    void written();
    void failed(const QString& why);

private:
    struct Contents {
        Collection games;
        std::vector<std::optional<Exercise>> exercises;
    };

    static Contents contentsOf(Collection games);
    bool take(Expected<Contents, QString> contents);
    void write(const Collection& games, const std::function<void()>& onWritten = {});

    Collection games_;
    std::vector<std::optional<Exercise>> exercises_;
    Worker worker_;
};

} // namespace shashki
