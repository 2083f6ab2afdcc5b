// Any bytes can be read as a file or pasted, with the same result, and a game that is read comes back
// from what is written.

#include "bases/game_block.h"
#include "fuzz_target.h"
#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "printed/pasted_text.h"
#include "printed/pdn_reader.h"

namespace shashki {
namespace {

void checkWriting(const GameRecord& game, PdnDialect dialect) {
    require(checkPosition(game.tree.start()));
    const std::string written = writePdn(game, dialect);
    const auto again = readPdn(written);
    require(again && again->tree.mainLine() == game.tree.mainLine());
    if (dialect == PdnDialect::Lidraughts)
        return;
    require(writePdn(*again, dialect) == written);
    // PDN has no place for the number of the first move but before that move.
    require(again->tree == game.tree || !game.tree.next(NodeId::Root));
}

void checkEntry(const PdnEntry& entry, PdnDialect dialect) {
    for (const PdnWarning& warning : entry.warnings)
        require(warning.line >= entry.line && !describeReason(warning).isEmpty());
    const GameBlock block = ParsedBlock({entry.text}).block;
    require(block.games.front().isReadable() == static_cast<bool>(entry.game));
    if (entry.game) {
        require(block.lines().toStdString() == PackedLine::pack(entry.game->tree.mainLine()));
        checkWriting(*entry.game, dialect);
        return;
    }
    const PdnError& error = entry.game.error();
    require(error.line >= entry.line && !describeReason(error).isEmpty());
    if (error.readablePart)
        checkWriting(*error.readablePart, dialect);
}

} // namespace

void checkInput(std::string_view input) {
    const QByteArray bytes(input.data(), std::ssize(input));
    const auto dialect = static_cast<PdnDialect>(input.size() % 3);
    PdnReader reader(bytes);
    while (const std::optional<PdnEntry> entry = reader.next()) {
        checkEntry(*entry, dialect);
        if (entry->number > 1 || reader.encoding() != Encoding::Utf8 || !isUtf8(input))
            continue;
        const auto pasted = readPastedText(QString::fromUtf8(bytes));
        if (pasted)
            require(entry->game && pasted->game.tree == entry->game->tree);
        else
            require(!entry->game || !entry->game->tree.next(NodeId::Root));
    }
}

} // namespace shashki

SHASHKI_FUZZ_TARGET
