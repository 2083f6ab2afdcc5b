#pragma once

#include "exercises/exercise.h"
#include "library/library.h"

namespace shashki {

/// A file of exercises that is being edited. Each change is written at once, and holds only if that succeeds.
/// Games that are not touched keep their text. It needs no window.
class ExerciseSet : public QObject {
    Q_OBJECT

public:
    explicit ExerciseSet(Library& library) : library_(library) {}

    /// The file need not exist.
    void open(const QString& path);
    const QString& path() const { return games_->path; }
    bool isBusy() const { return requests_ > 0; }

    /// One for each game; nothing for a game that cannot be read.
    const std::vector<std::optional<Exercise>>& exercises() const { return exercises_; }

    /// The moves that begin those annotated lines of the game at `index` which saving `exercise` there would
    /// drop.
    QStringList linesLostBy(int index, const Exercise& exercise) const;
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
    using Then = std::function<void()>;

    /// Calls `then` once the games have been read as exercises.
    void take(const Base::Outcome& games, const Then& then);
    /// `edit` gets the rows that the games of `indices` have in the file by then.
    void write(const std::vector<int>& indices,
               const std::function<void(TableDraft&, const std::vector<int>& rows)>& edit,
               const Then& onWritten = {});
    void fail(const QString& why);

    Library& library_;
    std::shared_ptr<const Base> base_;
    SharedGames games_ = std::make_shared<GameTable>();
    int requests_ = 0;
    std::vector<std::optional<Exercise>> exercises_;
    Worker worker_;
};

} // namespace shashki
