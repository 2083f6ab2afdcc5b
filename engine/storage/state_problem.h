#pragma once

// What can go wrong with the files in which the program keeps its own state, and the way such a file is set
// aside.

#include "platform/expected.h"

#include <QJsonObject>

#include <functional>

namespace shashki {

struct StateProblem {
    enum class Kind : std::uint8_t {
        Damaged,
        Newer,
        CannotRead,
        CannotWrite,
        /// One row of the store made no sense. `detail` is its key.
        DamagedRow,
        /// The store was lost, and its recent copy has taken its place. `detail` is the copy's time.
        Recovered,
    };

    Kind kind;
    QString path;
    /// Where a damaged or newer file is now. Empty if it could not be moved.
    QString keptAs;
    /// For a failure, its cause.
    QString detail;
};

/// Takes a problem that did not stop the work.
using ReportProblem = std::function<void(const StateProblem&)>;

/// In translated, plain text.
QString describe(const StateProblem& problem);

/// Renames a damaged or newer file, as settings.json to settings.damaged-1.json, and reports that.
Expected<void, StateProblem> setAside(const QString& path, StateProblem::Kind kind,
                                      const ReportProblem& report);
/// The same for a database. Its journal is removed, so that it is not played back into the next one.
Expected<void, StateProblem> setDatabaseAside(const QString& path, StateProblem::Kind kind,
                                              const ReportProblem& report);

/// A JSON object with a "version" from 1 to `newest`, less that field. It is empty where there is no file, or
/// one that had to be set aside. After a failure the file must not be written over.
Expected<QJsonObject, StateProblem> readVersionedJson(const QString& path, int newest,
                                                      const ReportProblem& report);

} // namespace shashki
