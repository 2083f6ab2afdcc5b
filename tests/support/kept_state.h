#pragma once

// The state store as another program sees it, for test programs that use the `state` folder.

#include "state/state_store.h"
#include "storage/user_folders.h"
#include "support/whole_files.h"

#include <QJsonDocument>

namespace shashki::test {

inline void useState(bool writes, const StateStore::Work& work) {
    StateStore store([](const StateProblem& /*problem*/) {});
    if (!(writes ? store.write(work) : store.read(work)))
        qFatal("The state store could not be used");
}

inline QStringList stateKeys(const QString& prefix) {
    QStringList keys;
    useState(false, [&](const StateRows& rows) { keys = rows.keys(prefix); });
    return keys;
}

/// The JSON of all the rows whose keys begin with `prefix`.
inline QByteArray stateText(const QString& prefix) {
    QByteArray text;
    useState(false, [&](const StateRows& rows) {
        for (const QString& key : rows.keys(prefix))
            text += QJsonDocument(rows.json(key).value_or(QJsonObject())).toJson(QJsonDocument::Compact);
    });
    return text;
}

inline void putState(const QString& key, const QByteArray& json) {
    useState(true, [&](StateRows& rows) { rows.putJson(key, QJsonDocument::fromJson(json).object()); });
}

/// Makes the next start a first one.
inline void forgetState() {
    QDir(dataFolder() + "/repertoires").removeRecursively();
    for (const QString& path :
         {settingsPath(), statePath(), statePath() + "-journal", recentStatePath(), analysisPath()})
        QFile::remove(path);
    QDir(migratedFolder()).removeRecursively();
}

/// What a program that was killed now would leave, to be put back with writeFile().
inline QByteArray stateAsItIs() {
    return *snapshotOf(statePath());
}

/// Until it is mended or goes, a folder stands in the place of the store, which can be neither read nor
/// written.
class BrokenState {
public:
    BrokenState() {
        QFile::rename(statePath(), statePath() + ".away");
        QDir().mkpath(statePath());
    }
    ~BrokenState() { mend(); }
    Q_DISABLE_COPY_MOVE(BrokenState)

    static void mend() {
        if (QDir().rmdir(statePath()))
            QFile::rename(statePath() + ".away", statePath());
    }
};

} // namespace shashki::test
