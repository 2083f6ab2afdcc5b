#pragma once

#include "book/book.h"

#include <mutex>

namespace shashki {

/// The short entries of a book that this program has written, read one at a time as they are asked for. They
/// stand one to a line in the order of their texts, so a binary search finds each. Any thread may ask.
class SortedEntries {
public:
    /// `lines` has to outlast this.
    explicit SortedEntries(std::string_view lines) : lines_(lines) {}

    /// The entry lasts as long as this does.
    const BookEntry* find(const Position& position) const;

private:
    std::optional<BookEntry> read(const Position& position) const;

    std::string_view lines_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<Key, BookEntry> found_;
};

} // namespace shashki
