#include "storage/saved_file.h"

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

SavedFile::SavedFile(QString path, int version, Report report)
    : path_(std::move(path)), version_(version), report_(std::move(report)) {}

QJsonObject SavedFile::read() const {
    return load().value_or(QJsonObject());
}

bool SavedFile::update(const std::function<void(QJsonObject&)>& change) const {
    if (!QDir().mkpath(QFileInfo(path_).absolutePath()))
        return failToWrite(SavedFileWords::tr("its folder cannot be created"));
    QLockFile lock(path_ + ".lock");
    if (!lock.tryLock(lockWaitMilliseconds)) {
        return failToWrite(lock.error() == QLockFile::LockFailedError
                               ? SavedFileWords::tr("another program is using it")
                               : SavedFileWords::tr("its folder is read-only, or the disk is full"));
    }
    auto content = load();
    if (!content)
        return false;
    change(*content);
    content->insert("version", version_);
    return store(*content);
}

bool SavedFile::write(const QJsonObject& content) const {
    return update([&](QJsonObject& stored) { stored = content; });
}

void SavedFile::setAsideAsDamaged() const {
    setAside(FileProblem::Kind::Damaged);
}

std::optional<QJsonObject> SavedFile::load() const {
    QFile file(path_);
    if (!file.exists())
        return QJsonObject();
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        report_({FileProblem::Kind::CannotRead, path_, {}, file.errorString()});
        return std::nullopt;
    }
    file.close();
    QJsonObject content = QJsonDocument::fromJson(bytes).object();
    const int version = content.value("version").toInt();
    if (version >= 1 && version <= version_)
        return content;
    if (!setAside(version > version_ ? FileProblem::Kind::Newer : FileProblem::Kind::Damaged))
        return std::nullopt;
    return QJsonObject();
}

bool SavedFile::setAside(FileProblem::Kind kind) const {
    const QString name =
        unusedNameBeside(QFileInfo(path_), kind == FileProblem::Kind::Newer ? "newer" : "damaged");
    const bool moved = QFile::rename(path_, name);
    report_({kind, path_, moved ? name : QString()});
    return moved;
}

bool SavedFile::store(const QJsonObject& content) const {
    const auto written = writeWholeFile(path_, QJsonDocument(content).toJson());
    return written || failToWrite(written.error());
}

bool SavedFile::failToWrite(const QString& detail) const {
    report_({FileProblem::Kind::CannotWrite, path_, {}, detail});
    return false;
}

} // namespace shashki
