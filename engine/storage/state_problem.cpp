#include "storage/state_problem.h"

#include "storage/file_names.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

namespace shashki {
namespace {

struct StateWords {
    Q_DECLARE_TR_FUNCTIONS(StateWords)
};

constexpr qint64 maxJsonBytes = qint64{256} << 20;

} // namespace

QString describe(const StateProblem& problem) {
    using enum StateProblem::Kind;
    const QString path = QDir::toNativeSeparators(problem.path);
    const QString fate = problem.keptAs.isEmpty()
                             ? StateWords::tr("It was left as it is, and nothing will be saved over it.")
                             : StateWords::tr("It was kept as %1.").arg(QFileInfo(problem.keptAs).fileName());
    switch (problem.kind) {
    case Damaged: return StateWords::tr("The file %1 is damaged.").arg(path) + ' ' + fate;
    case Newer:
        return StateWords::tr("The file %1 comes from a newer version of Shashki.").arg(path) + ' ' + fate;
    case CannotRead: return StateWords::tr("Cannot read %1: %2.").arg(path, problem.detail) + ' ' + fate;
    case DamagedRow:
        return StateWords::tr("The record “%2” in %1 is damaged. It was set aside in that file.")
            .arg(path, problem.detail);
    case Recovered:
        return StateWords::tr("Players, progress and open games were taken from the copy of %1.")
            .arg(problem.detail);
    case CannotWrite: break;
    }
    return StateWords::tr("Cannot save %1: %2.").arg(path, problem.detail);
}

Expected<void, StateProblem> setAside(const QString& path, StateProblem::Kind kind,
                                      const ReportProblem& report) {
    const QFileInfo file(path);
    const QString label = kind == StateProblem::Kind::Newer ? ".newer" : ".damaged";
    const QString name =
        numberedPath(file.dir().filePath(file.completeBaseName() + label), '.' + file.suffix());
    if (!moveFile(toPath(path), toPath(name)))
        return StateProblem{kind, path};
    report({kind, path, name});
    return {};
}

Expected<void, StateProblem> setDatabaseAside(const QString& path, StateProblem::Kind kind,
                                              const ReportProblem& report) {
    if (auto moved = setAside(path, kind, report); !moved)
        return moved;
    std::ignore = removeFile(toPath(path + "-journal"));
    return {};
}

Expected<QJsonObject, StateProblem> readVersionedJson(const QString& path, int newest,
                                                      const ReportProblem& report) {
    using enum StateProblem::Kind;
    if (!QFileInfo::exists(path))
        return QJsonObject();
    const auto bytes = readWholeFile(path, maxJsonBytes);
    if (!bytes && !bytes.error().isTooLarge)
        return StateProblem{CannotRead, path, {}, bytes.error().cause};
    QJsonObject content = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    const int version = content.take("version").toInt();
    if (version >= 1 && version <= newest)
        return content;
    if (const auto moved = setAside(path, version > newest ? Newer : Damaged, report); !moved)
        return moved.error();
    return QJsonObject();
}

} // namespace shashki
