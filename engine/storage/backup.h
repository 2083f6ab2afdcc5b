#pragma once

// All of the user's data as one file. docs/your-data.md has the format.

#include "platform/expected.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace shashki {

inline constexpr auto backupSuffix = "shashki-backup";

struct Backup {
    /// By their paths inside the data folder. The settings count as lying there.
    QMap<QString, QByteArray> files;
    /// Those from anywhere else, by the paths that the settings and the state store have for them.
    QMap<QString, QByteArray> documents;
};

struct BackupError {
    enum class Reason : std::uint8_t {
        /// A file could not be read, written or moved.
        System,
        TooLarge,
        DoesNotFit,
        NotABackup,
        Newer,
        Damaged,
        OtherWindow,
        /// A restore was killed, and has been taken back.
        Interrupted,
    };

    Reason reason;
    QString path;
    /// Of System, in its words.
    QString cause;
};

/// A translated sentence.
QString describe(const BackupError& error);

/// Writes the settings, the data folder less what can be made again, and then as many of `documents` as fit.
/// Gives the files that could not be taken. Without the state store or the settings it fails.
Expected<std::vector<BackupError>, BackupError> writeBackup(const QString& path,
                                                            const QStringList& documents = {});

Expected<Backup, BackupError> readBackup(const QString& path);

/// What the program itself keeps in the data folder, in any version: the names that make no sense beside
/// those of another backup.
QStringList programFileNames();
/// Whether a path from the data folder is one of those, or lies in one.
bool isProgramFile(const QString& name);
/// The data folder, or for the settings their own.
QString folderOfBackedUp(const QString& name);
/// Whether a path from the data folder stays inside it on every system, and is one that a backup takes.
bool isBackedUp(const QString& name);

} // namespace shashki
