#include "cli/pdn_output.h"

namespace shashki {

std::string textToWrite(Console& console, const PdnEntry& entry) {
    if (!entry.game)
        return entry.text;
    auto stored = storedGame(*entry.game);
    if (stored)
        return std::move(stored->text);
    console.note(QString("Game %1 stays as it was, since rewritten it could not be read. %2")
                     .arg(QString::number(entry.number), describeReason(stored.error())));
    return entry.text;
}

Expected<void, ExitStatus> commitGames(Console& console, PdnFileWriter& writer, PdnFileWriter::Copy copy) {
    const auto backup = writer.commit(copy);
    if (!backup)
        return console.fail(describe(backup.error()));
    if (!backup->isEmpty())
        console.note("The old file is kept as " + *backup + '.');
    return {};
}

} // namespace shashki
