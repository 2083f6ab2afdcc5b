#pragma once

// For test programs that use the `tables` folder.

#include "platform/cpu.h"
#include "tables/table_builder.h"

#include <QTemporaryDir>

namespace shashki::test {

inline std::filesystem::path pathOf(const QTemporaryDir& folder) {
    return folder.path().toStdU16String();
}

/// The tables of up to four pieces, built once for the whole test program.
inline const std::shared_ptr<const Tables>& builtTables() {
    static const QTemporaryDir folder;
    static const auto tables = [] {
        auto built = std::make_shared<const Tables>(pathOf(folder));
        if (!ensureBasicTables(*built, {.workers = {.threads = cpuThreads()}}))
            qFatal("The endgame tables could not be built");
        return built;
    }();
    return tables;
}

} // namespace shashki::test
