#include "storage/user_folders.h"

#include <QDir>
#include <QStandardPaths>

namespace shashki {
namespace {

QString folderFor(QStandardPaths::StandardLocation usual) {
    const QString home = qEnvironmentVariable("SHASHKI_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(usual) + "/shashki" : QDir(home).absolutePath();
}

} // namespace

QString dataFolder() {
    return folderFor(QStandardPaths::GenericDataLocation);
}

QString configFolder() {
    return folderFor(QStandardPaths::GenericConfigLocation);
}

QString tablesFolder() {
    return dataFolder() + "/tables";
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

QString fromPath(const std::filesystem::path& path) {
    return QString::fromUtf8(path.u8string().c_str());
}

} // namespace shashki
