#pragma once

#include "expected.h"
#include "position.h"

#include <QString>

#include <vector>

namespace shashki {

/// Reads one FEN a line, passing over blank lines and those that begin with '#'. There is at least
/// one position, or a sentence that names the file, the line and the fault.
Expected<std::vector<Position>, QString> readBallotFile(const QString& path);

} // namespace shashki
