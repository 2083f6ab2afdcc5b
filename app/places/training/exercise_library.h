#pragma once

#include "club/coach_sets.h"
#include "progress/learning_path.h"
#include "progress/training_json.h"
#include "progress/training_record.h"
#include "training/course.h"

namespace shashki {

/// Where exercises come from: the books, the record, and the user's files, which it reads
/// off the GUI thread.
class ExerciseLibrary : public QObject {
    Q_OBJECT

public:
    ExerciseLibrary(AppContext& context, const ProfileValues<TrainingRecord>& progress);

    /// `side` is the learner's in openings. Puzzles are picked one by one, and have no list.
    std::vector<Exercise> list(Course course, Side side) const;
    /// Each step of the rules is a lesson of its own there.
    LearningPath path() const;

    /// Of any course, the repertoire included.
    std::vector<Exercise> due(QDate day) const { return progress().value().due(day, preparedLines()); }
    PreparedLines preparedLines() const;
    bool isInRepertoire(const Exercise& exercise) const;

    /// Opens a set of exercises. The profile remembers it.
    void openSet(const QString& path);
    /// Copies the lines of a file into the repertoire of `side`.
    void addToRepertoire(const QString& path, Side side);
    /// The repertoire's lines that pass through it stand first, until another is given.
    void setFocus(const std::optional<Position>& position) { focus_ = position; }
    /// Lines from Analyse, which head the openings until others replace them. `name` is plain text.
    void setAnalysedLines(std::vector<Exercise> lines, const QString& name);
    /// Reads the files that the profile remembers, as they are now. One that is out of reach stays
    /// remembered.
    void reopen();
    /// Makes it the set of every profile.
    void setForAll(const QString& path);
    /// The name of the current profile's set, as plain text; empty if there is none.
    QString setName() const;
    CoachSets& coach() { return coach_; }
    /// Whether it is this profile's set, which somebody else has made, with exercises still to try.
    bool isUnsolvedHomework(const QString& path) const;
    /// All of that set that has not been tried counts as looked at.
    void noteAnswersSeen();
    /// Of all the profiles, for the current one's set and those that it gives to others.
    std::vector<HomeworkResults> localResults() const;
    /// The current profile's, with an id that holds on any computer.
    HomeworkResults handIn();
    /// The sets and repertoires that the profiles have, or have had.
    QStringList filesOfAll() const;
    /// The profile has written it. It becomes the profile's set too, unless that is homework from another.
    void takeWritten(const QString& path);

signals:
    void changed();
    /// openSet() or addToRepertoire() has ended well.
    void opened(shashki::Course course);

private:
    using Read = Expected<ExerciseFile, PdnFileError>;

    Stored<TrainingRecord>& progress() const { return progress_.of(context_.profiles.current()); }
    void readSet(const QString& path, std::function<void(Read&)> onRead);
    void takeOpened(const QString& path, Read& file);
    void remember(const QString& path);
    void tellMissing(const QString& path, const PdnFileError& error);
    /// A record may name a file that served as the repertoire. One that is out of reach stays remembered.
    void takeInRepertoireFile();
    std::vector<Exercise> openings(Side side) const;

    AppContext& context_;
    const ProfileValues<TrainingRecord>& progress_;
    CoachSets coach_;
    std::vector<Exercise> set_;
    std::optional<Position> focus_;
    std::vector<Exercise> analysed_;
    QString analysedName_;
    /// Remembered files that the user has been told are out of reach.
    QSet<QString> missed_;
    /// The repertoire file that is being taken in.
    QString incoming_;
    Worker reader_;
};

} // namespace shashki
