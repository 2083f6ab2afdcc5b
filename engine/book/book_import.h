#pragma once

// Makes a book from a collection of games.

#include "book/book.h"
#include "printed/pdn_reader.h"

#include <functional>
#include <stop_token>

namespace shashki {

struct ImportOptions {
    /// How much of each game's main line is taken, from its beginning and from its end.
    int openingPlies = 20;
    int endingPlies = 16;
    /// Past this, the positions with the fewest games are left out, so the book stays quick to load.
    std::size_t maxPositions = 200'000;
};

struct ImportedBook {
    /// Its title is the file's name.
    Book book;
    int games = 0;
    /// The games that could not be read, and are not in the book.
    int unreadable = 0;
    /// Why, for the first mostErrorsKept of them.
    std::vector<PdnError> errors;
    std::size_t positionsLeftOut = 0;
};

/// `onProgress` gets a share from 0 to 1, on this thread, a hundred times at most.
Expected<ImportedBook, PdnFileError> importBook(const QString& pdnPath, const ImportOptions& options = {},
                                                const std::stop_token& stop = {},
                                                const std::function<void(double)>& onProgress = {});

} // namespace shashki
