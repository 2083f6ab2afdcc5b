#pragma once

#include <QDirIterator>
#include <QFile>

namespace shashki::test {

/// Makes its folder too, and gives the path back.
inline QString writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("A test file could not be written");
    return path;
}

/// Empty if it cannot be read.
inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// All below a folder, hidden ones too, by their sorted paths from it.
inline QStringList filesIn(const QString& folder) {
    QStringList names;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        names << QDir(folder).relativeFilePath(files.next());
    names.sort();
    return names;
}

} // namespace shashki::test
