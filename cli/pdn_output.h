#pragma once

#include "bases/pdn_file_writer.h"
#include "cli/pdn_input.h"

namespace shashki {

/// The option `--captures`.
void declareCaptures(Options& options, PdnDialect& dialect);

/// The game as it is now, in the text to be written. If that could not be read back, this says so on
/// stderr and gives the text that it came with.
std::string textToWrite(Console& console, const PdnEntry& entry, PdnDialect dialect);

/// Commits `writer`, and says on stderr where a copy of the old file is.
void commitGames(Console& console, PdnFileWriter& writer, PdnFileWriter::Copy copy);

} // namespace shashki
