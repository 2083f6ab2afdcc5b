#pragma once

// Files of networks, samples and openings, for the commands that take them.

#include "eval/network.h"
#include "learning/sample.h"

#include <QString>

namespace shashki {

/// The network in `file`; null, which stands for the built-in one, if no file is named.
Expected<std::shared_ptr<const Network>, QString> readNetwork(const std::optional<QString>& file);

/// The positions of a file with one FEN a line.
Expected<std::vector<Position>, QString> readOpenings(const QString& file, Variant variant);

QString describe(const SampleError& error);

} // namespace shashki
