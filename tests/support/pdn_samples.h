#pragma once

// Reading PDN in tests, and seeded games to write.

#include "platform/random.h"
#include "printed/pdn_reader.h"

namespace shashki::test {

std::vector<PdnEntry> readAll(const QByteArray& bytes, const PdnReadOptions& options = {});

/// For each game its moves and result as they are written, on one line, or "error@LINE"; joined by " | ".
QString outlineOf(const QByteArray& bytes);

/// With variations, notes, and tags that are made of all that is awkward in PDN.
GameRecord randomRecord(Random& random);

} // namespace shashki::test
