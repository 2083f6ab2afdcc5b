#pragma once

#include "book/book.h"

namespace shashki {

/// The openings of the shipped book and of `own`, which may be null, with the colours either way round. The
/// names are translated. It waits for the shipped books to be read.
std::vector<std::pair<Position, QString>> namedPositions(const SharedBook& own = nullptr);

} // namespace shashki
