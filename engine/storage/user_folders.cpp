#include "user_folders.h"

#include <QStandardPaths>

namespace shashki {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/shashki";
}

QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/shashki";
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
