#pragma once

#include "coach/exercise_pdn.h"
#include "common/app_context.h"
#include "training/course.h"
#include "training/progress_store.h"

namespace shashki {

/// Where exercises come from: the books, the record, and the user's files, which it reads and
/// writes off the GUI thread.
class ExerciseLibrary : public QObject {
    Q_OBJECT

public:
    ExerciseLibrary(AppContext& context, ProgressStore& progress);
    ~ExerciseLibrary() override;

    /// `side` is the learner's in openings. Puzzles are picked one by one, and have no list.
    std::vector<Exercise> list(Course course, Side side) const;

    /// Opens a repertoire for Course::Openings, or a set for Course::Exercises. The profile remembers it.
    void open(Course course, const QString& path);
    void closeRepertoire();
    /// Reads the files that the profile remembers, as they are now.
    void reopen();
    void save(const Exercise& exercise, const QString& path);

signals:
    void changed();
    /// open() has ended well.
    void opened(shashki::Course course);

private:
    using Read = Expected<ExerciseFile, PdnFileError>;

    void read(Course course, const QString& path, std::function<void(Read&)> onRead);
    void takeOpened(Course course, const QString& path, Read& file);
    void remember(Course course, const QString& path);
    std::vector<Exercise> openings(Side side) const;

    AppContext& context_;
    ProgressStore& progress_;
    /// Of the two courses that have a file.
    std::map<Course, std::vector<Exercise>> fromFiles_{{Course::Openings, {}}, {Course::Exercises, {}}};
    std::stop_source stop_;
    JobQueue jobs_;
};

} // namespace shashki
