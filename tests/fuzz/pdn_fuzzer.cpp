// Any bytes can be read as a file or pasted, and a game that is read comes back from what is written.

#include "fuzz_target.h"
#include "pdn/collected_game.h"
#include "pdn/pasted_text.h"
#include "pdn/pdn_writer.h"

void shashki::checkInput(std::string_view input) {
    const QByteArray bytes(input.data(), std::ssize(input));
    PdnReader reader(bytes);
    while (std::optional<PdnEntry> entry = reader.next()) {
        const CollectedGame collected(*entry, {});
        if (!entry->game) {
            require(entry->game.error().line >= entry->line &&
                    !describeReason(entry->game.error()).isEmpty());
            continue;
        }
        const std::string written = writePdn(*entry->game);
        const auto again = readPdn(written);
        require(again && writePdn(*again) == written && collected.record());
    }
    if (const auto pasted = readPastedText(QString::fromUtf8(bytes)))
        require(checkPosition(pasted->game.tree.start()));
}

SHASHKI_FUZZ_TARGET
