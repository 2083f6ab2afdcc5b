#pragma once

#include "exercises/exercise_pdn.h"
#include "place/app_context.h"
#include "progress/homework_results.h"

#include <QDateTime>

namespace shashki {

/// What a player keeps as a coach.
struct CoachRecord {
    /// The files that he has written or added, the latest last.
    QStringList sets;
    /// Names the results of this computer's players that he has removed from the class.
    QStringList removedResults;

    bool operator==(const CoachRecord&) const = default;
};

void listFields(Fields& fields, CoachRecord& record);

/// The sets of exercises that the current player gives to others, and so may see the answers of. Each player
/// has his own. They are read off the GUI thread, and only on request.
class CoachSets : public QObject {
    Q_OBJECT

public:
    struct Set {
        QString path;
        QDateTime written;
        std::vector<Exercise> exercises;
        HomeworkResults blank;
        /// Why it cannot be read, if it cannot.
        QString fault;
    };

    explicit CoachSets(AppContext& context);

    /// The latest first. A file that is not there now is left out, and is still remembered.
    const std::vector<Set>& all() const { return sets_; }
    /// Null if none can be read.
    const Set* chosen() const;
    /// For a new exercise: that one, or the last that was written. Empty if there is none.
    QString currentPath() const;
    bool has(const QString& path) const;
    QStringList pathsOf(const Profile& coach) const;

    void reread();
    void choose(const QString& path);
    /// Also chooses it.
    void add(const QString& path);

    /// Until the player has done more of that set.
    void removeFromClass(const HomeworkResults& results);
    bool isRemovedFromClass(const HomeworkResults& results) const;

signals:
    void changed();

private:
    Stored<CoachRecord>& record() const { return records_.of(context_.profiles.current()); }

    AppContext& context_;
    ProfileValues<CoachRecord> records_;
    std::vector<Set> sets_;
    QString chosenPath_;
    Worker reader_;
};

} // namespace shashki
