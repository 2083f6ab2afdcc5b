#include "endgames/table_moving.h"

#include "platform/files.h"
#include "storage/user_folders.h"
#include "storage/whole_file.h"
#include "tables/slice_file.h"
#include "widgets/language.h"

#include <QDir>

namespace shashki {
namespace {

Expected<void, QString> copyTableFile(const QString& from, const QString& to, const std::stop_token& stop) {
    std::error_code error;
    std::filesystem::create_directories(toPath(to).parent_path(), error);
    if (error)
        return causeOf(error);
    WholeFileWriter copy(to);
    auto read = readPieces(from, [&](const QByteArray& piece) {
        copy.write(piece);
        return copy.status() && !stop.stop_requested();
    });
    return !read || stop.stop_requested() ? read : copy.commit();
}

} // namespace

QString tablesFolderIn(const QString& folder) {
    const QDir chosen(folder);
    const bool isTheirs = chosen.isEmpty() || !chosen.entryList({"*.table"}).empty();
    return isTheirs ? chosen.absolutePath() : chosen.absoluteFilePath("shashki-tables");
}

Expected<void, QString> moveTables(const Tables& tables, const QString& folder, const std::stop_token& stop) {
    const std::filesystem::path from = tables.folder();
    const std::filesystem::path to = toPath(folder);
    const auto failure = [&](const QString& cause) {
        return Tr::tr("Cannot move the endgame tables to %1: %2.")
            .arg(QDir::toNativeSeparators(folder), cause);
    };
    std::error_code error;
    std::filesystem::create_directories(to, error);
    if (error)
        return failure(causeOf(error));
    const bool isSameFolder = std::filesystem::equivalent(from, to, error);
    const bool leavesUsualFolder = std::filesystem::equivalent(from, toPath(usualTablesFolder()), error);

    std::vector<std::filesystem::path> spare;
    for (const Variant variant : allVariants) {
        for (const Material& material : materialsUpTo({maxTablePieces, variant})) {
            const QString file = fromPath(slicePath(from, material));
            if (isSameFolder || !QFile::exists(file))
                continue;
            if (const auto copied = copyTableFile(file, fromPath(slicePath(to, material)), stop); !copied)
                return failure(copied.error());
            if (stop.stop_requested())
                return {};
            if (!leavesUsualFolder || material.pieces() > wholeTablePieces)
                spare.push_back(toPath(file));
        }
    }
    if (const auto noted = chooseTablesFolder(folder); !noted)
        return failure(noted.error());
    tables.moveTo(to);
    for (const std::filesystem::path& file : spare)
        std::ignore = removeFile(file);
    return {};
}

} // namespace shashki
