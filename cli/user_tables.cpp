#include "cli/user_tables.h"

#include "platform/cpu.h"
#include "storage/user_folders.h"
#include "tables/table_builder.h"
#include "wording/line_text.h"
#include "wording/table_wording.h"

namespace shashki {

namespace {

void buildBasicTables(Console& console, const Tables& tables, Variant variant) {
    if (const auto built =
            ensureBasicTables(tables, consoleTableJob(console, "Building", cpuThreads()), variant);
        !built)
        console.note(describe(built.error()));
}

} // namespace

std::shared_ptr<const Tables> userTables(Console& console, Variant variant, std::size_t cacheBytes) {
    auto tables = std::make_shared<const Tables>(toPath(tablesFolder()), cacheBytes);
    buildBasicTables(console, *tables, variant);
    noteTableDamage(console, tables->damage());
    return tables;
}

void extendTables(Console& console, const Tables& tables, Variant variant) {
    if (variant != Variant::Russian && tables.pieces(variant) < basicTablePieces)
        buildBasicTables(console, tables, variant);
}

QString buildCommand(TableRange range) {
    return QString("shashki-cli tables build --pieces %1").arg(range.pieces) +
           (range.variant == Variant::Russian ? "" : " --variant " + variantWord(range.variant));
}

bool noteTableDamage(Console& console, std::span<const TableDamage> damage) {
    ByVariant<int> pieces;
    for (const TableDamage& each : damage) {
        console.note(describe(each));
        pieces[each.material.variant] = std::max(pieces[each.material.variant], each.material.pieces());
    }
    for (const Variant variant : allVariants)
        if (pieces[variant] > 0)
            console.note("Damaged tables are not used. To rebuild them: " +
                         buildCommand({pieces[variant], variant}));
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
