#pragma once

// For test programs that use the `tables` folder.

#include "platform/cpu.h"
#include "tables/table_builder.h"

#include <QTemporaryDir>

namespace shashki::test {

inline std::filesystem::path pathOf(const QTemporaryDir& folder) {
    return folder.path().toStdU16String();
}

/// The tables of up to four pieces, built once for the whole test program, or under CTest for all of them.
inline const std::shared_ptr<const Tables>& builtTables() {
    static const QTemporaryDir folder;
    static const auto tables = [] {
        auto built = std::make_shared<const Tables>(
            qEnvironmentVariable("SHASHKI_TEST_TABLES", folder.path()).toStdU16String());
        if (!ensureBasicTables(*built, {.workers = {.threads = cpuThreads()}}))
            qFatal("The endgame tables could not be built");
        return built;
    }();
    return tables;
}

inline void copyBuiltTables(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    std::filesystem::copy(builtTables()->folder(), folder,
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
}

} // namespace shashki::test
