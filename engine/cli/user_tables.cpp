#include "cli/user_tables.h"

#include "platform/cpu.h"
#include "storage/user_folders.h"
#include "tables/table_builder.h"
#include "wording/table_wording.h"

namespace shashki {

std::shared_ptr<const Tables> userTables(Console& console, std::size_t cacheBytes) {
    auto tables = std::make_shared<const Tables>(toPath(tablesFolder()), cacheBytes);
    if (const auto built = ensureBasicTables(*tables, consoleTableJob(console, "Building", cpuThreads()));
        !built)
        console.note(describe(built.error()));
    noteTableDamage(console, tables->damage());
    return tables;
}

bool noteTableDamage(Console& console, std::span<const TableDamage> damage) {
    int pieces = 0;
    for (const TableDamage& each : damage) {
        console.note(describe(each));
        pieces = std::max(pieces, each.material.pieces());
    }
    if (!damage.empty())
        console.note(
            QString("Damaged tables are not used. To rebuild them: shashki-cli tables build --pieces %1")
                .arg(pieces));
    return !damage.empty();
}

TableJob consoleTableJob(Console& console, const QString& doing, int threads) {
    const auto showProgress = [&console, doing](const TableProgress& progress) {
        console.progress(QString("%1 the endgame tables of %2 pieces: %3%")
                             .arg(doing)
                             .arg(progress.material.pieces())
                             .arg(progress.percent()));
    };
    const auto showDamage = [&console](const TableDamage& damage) {
        console.note(describe(damage) + " Rebuilding it.");
    };
    return {.workers = {.threads = threads}, .onProgress = showProgress, .onDamage = showDamage};
}

} // namespace shashki
