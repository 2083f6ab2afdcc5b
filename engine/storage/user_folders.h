#pragma once

// Where the user's files live. The folders do not depend on the program's name, so the window and
// the command line share them. None is created here: whoever writes makes the folder first.
// SHASHKI_HOME in the environment names one folder for both data and settings, on every system.

#include "platform/expected.h"

#include <QString>

#include <filesystem>

namespace shashki {

/// HOME, or USERPROFILE on Windows.
QString homeFolder();

/// Games, books and training progress: ~/.local/share/shashki, or %LOCALAPPDATA%\shashki.
QString dataFolder();

/// Settings: ~/.config/shashki; on Windows the same as dataFolder().
QString configFolder();

QString settingsPath();

/// The SQLite file of all that the program keeps for itself, and its recent copy.
QString statePath();
QString recentStatePath();

/// The SQLite file of the scores and proofs that analysis has found.
QString analysisPath();

/// Where the files of earlier versions go once the state store has their content.
QString migratedFolder();

/// Endgame tables: the folder that the user chose, while it is in reach, or else the usual one.
QString tablesFolder();
/// Inside dataFolder().
QString usualTablesFolder();
/// The chosen folder if it is out of reach; otherwise empty.
QString unreachableTablesFolder();
/// Notes the choice in the usual folder, where it stays out of backups. A failure is its cause.
Expected<void, QString> chooseTablesFolder(const QString& folder);

/// "My games", where finished games go.
QString myGamesPath();

/// Where files are first offered to be opened and saved: SHASHKI_HOME, or the user's documents.
QString documentsFolder();

/// A path as it is stored, so that the user's folders can be moved: relative inside dataFolder(), from
/// "~/" inside the home folder, and otherwise as it is. Both leave an empty one empty.
QString toStoredPath(const QString& path);
QString fromStoredPath(const QString& stored);

/// Paths for the folders that do not use Qt, and back, with every character kept.
std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);

} // namespace shashki
