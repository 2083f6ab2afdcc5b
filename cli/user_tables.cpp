#include "cli/user_tables.h"

#include "platform/cpu.h"
#include "storage/user_folders.h"
#include "tables/table_builder.h"
#include "wording/line_text.h"
#include "wording/table_wording.h"

namespace shashki {

namespace {

void restoreTables(Console& console, const Tables& tables, TableRange range) {
    console.note(QString("The endgame tables of %1 pieces are in an old format, and are being built anew.")
                     .arg(range.pieces));
    if (const auto built = buildTables(tables, range, consoleTableJob(console, "Building", cpuThreads()));
        !built)
        console.note(describe(built.error()));
}

void buildBasicTables(Console& console, const Tables& tables, Variant variant) {
    if (const auto built =
            ensureBasicTables(tables, consoleTableJob(console, "Building", cpuThreads()), variant);
        !built)
        console.note(describe(built.error()));
    else if (const int pieces = coverageToRestore(tables.folder(), variant); pieces > 0)
        restoreTables(console, tables, {pieces, variant});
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

QString durationText(std::chrono::seconds time) {
    if (time < std::chrono::minutes(2))
        return QString("%1 s").arg(time.count());
    return QString("%1 min").arg(std::chrono::ceil<std::chrono::minutes>(time).count());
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
        console.progress(
            QString("%1 the endgame tables of %2 pieces: %3%%4")
                .arg(doing)
                .arg(progress.material.pieces())
                .arg(progress.percent())
                .arg(progress.remaining ? ", about " + durationText(*progress.remaining) + " left" : ""));
    };
    const auto showDamage = [&console](const TableDamage& damage) {
        console.note(describe(damage) + " Rebuilding it.");
    };
    return {.workers = {.threads = threads}, .onProgress = showProgress, .onDamage = showDamage};
}

} // namespace shashki
