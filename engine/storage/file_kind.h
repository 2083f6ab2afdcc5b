#pragma once

// Which of the program's own kinds of file a file is, by its content, so that its name does not matter.

#include <QString>

namespace shashki {

/// Games are text of any shape, so they are whatever else there is.
enum class FileKind : std::uint8_t { Other, Results, Backup, Book };

/// Looks only at both ends of the file, and not into a pipe.
FileKind kindOfFile(const QString& path);

/// What such a file holds, as a translated phrase; empty for Other.
QString describe(FileKind kind);

} // namespace shashki
