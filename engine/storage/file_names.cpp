#include "storage/file_names.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace shashki {
namespace {

bool isFreePath(const QString& path, const QStringList& taken) {
    const QFileInfo there(path);
    return !there.exists() && !there.isSymbolicLink() && !taken.contains(path, Qt::CaseInsensitive);
}

} // namespace

QString numberedPath(const QString& stem, const QString& suffix, int first, const QStringList& taken) {
    for (int number = first;; ++number)
        if (QString path = stem + '-' + QString::number(number) + suffix; isFreePath(path, taken))
            return path;
}

QString unusedPath(const QString& stem, const QString& suffix, const QStringList& taken) {
    return isFreePath(stem + suffix, taken) ? stem + suffix : numberedPath(stem, suffix, 2, taken);
}

bool isDeviceName(const QString& path) {
    static const QRegularExpression device(
        R"((?i)(?:\A|[/\\:])(?:CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9\xB9\xB2\xB3]) *(?:[.:][^/\\]*)?\z)");
    return device.match(path).hasMatch();
}

Expected<void, QString> checkFileName(const QString& path) {
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows && isDeviceName(path))
        return QCoreApplication::translate("WholeFile",
                                           "Windows keeps this name for a device, so no file can have it");
    return {};
}

QString portableFileName(QString name) {
    static const QRegularExpression forbidden(R"([\x{0}-\x{1f}<>:"/\\|?*]|\A[.~]|[. ]\z|\A\z)");
    name.replace(forbidden, "_");
    return isDeviceName(name) ? '_' + name : name;
}

} // namespace shashki
