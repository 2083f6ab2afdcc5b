#include "cli/pdn_output.h"

namespace shashki {

void declareCaptures(Options& options, PdnDialect& dialect) {
    options.choice("--captures", dialect, {{"colon", PdnDialect::Standard}, {"x", PdnDialect::CapturesWithX}},
                   "The sign for captures in the file: c3:e5, or c3xe5 for programs that need it");
}

std::string textToWrite(Console& console, const PdnEntry& entry, PdnDialect dialect) {
    if (!entry.game)
        return entry.text;
    auto stored = storedGame(*entry.game, dialect);
    if (stored)
        return std::move(stored->text);
    console.note(QString("Game %1 stays as it was, since rewritten it could not be read. %2")
                     .arg(QString::number(entry.number), describeReason(stored.error())));
    return entry.text;
}

void commitGames(Console& console, PdnFileWriter& writer, PdnFileWriter::Copy copy) {
    if (const QString backup = orFail(writer.commit(copy)); !backup.isEmpty())
        console.note("The old file is kept as " + backup + '.');
}

} // namespace shashki
