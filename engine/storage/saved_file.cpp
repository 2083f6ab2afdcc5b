#include "storage/saved_file.h"

#include "platform/files.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace shashki {
namespace {

struct SavedFileWords {
    Q_DECLARE_TR_FUNCTIONS(SavedFileWords)
};

constexpr int lockWaitMilliseconds = 2000;
constexpr qint64 maxSavedBytes = qint64{256} << 20;

/// settings.json gives settings.damaged-1.json, or the next number that is free.
QString unusedNameBeside(const QFileInfo& file, const QString& label) {
    for (int number = 1;; ++number) {
        QString name = file.dir().filePath(
            QStringLiteral("%1.%2-%3.%4")
                .arg(file.completeBaseName(), label, QString::number(number), file.suffix()));
        if (!QFileInfo::exists(name))
            return name;
    }
}

} // namespace

QString describe(const FileProblem& problem) {
    const QString path = QDir::toNativeSeparators(problem.path);
    const QString fate =
        problem.keptAs.isEmpty()
            ? SavedFileWords::tr("It was left as it is, and nothing will be saved over it.")
            : SavedFileWords::tr("It was kept as %1.").arg(QFileInfo(problem.keptAs).fileName());
    switch (problem.kind) {
    case FileProblem::Kind::Damaged:
        return SavedFileWords::tr("The file %1 is damaged.").arg(path) + ' ' + fate;
    case FileProblem::Kind::Newer:
        return SavedFileWords::tr("The file %1 comes from a newer version of Shashki.").arg(path) + ' ' +
               fate;
    case FileProblem::Kind::CannotRead:
        return SavedFileWords::tr("Cannot read %1: %2.").arg(path, problem.detail) + ' ' + fate;
    case FileProblem::Kind::CannotWrite: break;
    }
    return SavedFileWords::tr("Cannot save %1: %2.").arg(path, problem.detail);
}

SavedFile::SavedFile(QString path, int version, Report onSetAside)
    : path_(std::move(path)), version_(version), onSetAside_(std::move(onSetAside)) {}

Expected<void, FileProblem> SavedFile::read(const Reader& take) const {
    if (!QFileInfo::exists(path_))
        return {};
    const auto bytes = readWholeFile(path_, maxSavedBytes);
    if (!bytes && !bytes.error().isTooLarge)
        return FileProblem{FileProblem::Kind::CannotRead, path_, {}, bytes.error().cause};
    QJsonObject content = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    const int version = content.take("version").toInt();
    if (version >= 1 && version <= version_ && take(content))
        return {};
    return setAside(version > version_ ? FileProblem::Kind::Newer : FileProblem::Kind::Damaged);
}

Expected<void, FileProblem> SavedFile::update(const Reader& take, const Writer& content) const {
    const auto failure = [this](const QString& cause) {
        return FileProblem{FileProblem::Kind::CannotWrite, path_, {}, cause};
    };
    QDir().mkpath(QFileInfo(path_).absolutePath());
    QLockFile lock(path_ + ".lock");
    // Where not even a lock can be made, the write below fails too, and says why.
    if (!lock.tryLock(lockWaitMilliseconds) && lock.error() == QLockFile::LockFailedError)
        return failure(SavedFileWords::tr("another program is using it"));
    if (auto done = read(take); !done)
        return done;
    std::optional<QJsonObject> json = content();
    if (!json)
        return failure(SavedFileWords::tr("it could not be read back"));
    json->insert("version", version_);
    if (const auto written = writeWholeFile(path_, QJsonDocument(*json).toJson()); !written)
        return failure(written.error());
    return {};
}

Expected<void, FileProblem> SavedFile::setAside(FileProblem::Kind kind) const {
    const QString name =
        unusedNameBeside(QFileInfo(path_), kind == FileProblem::Kind::Newer ? "newer" : "damaged");
    waitForReaders(toPath(path_));
    if (!QFile::rename(path_, name))
        return FileProblem{kind, path_};
    onSetAside_({kind, path_, name});
    return {};
}

} // namespace shashki
