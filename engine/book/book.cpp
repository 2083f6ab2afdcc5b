#include "book/book.h"

namespace shashki {

const BookMove* BookEntry::find(Move move) const {
    const auto found = std::ranges::find(moves, move, &BookMove::move);
    return found == moves.end() ? nullptr : &*found;
}

void BookEntry::sortMoves() {
    std::ranges::stable_sort(moves, std::greater(), [](const BookMove& move) {
        return std::pair(move.score.value_or(-Score::infinity()).value(), move.tally.games);
    });
}

const BookEntry* Book::find(const Position& position) const {
    const auto found = places_.find(position);
    return found == places_.end() ? nullptr : &entries_[found->second];
}

BookEntry& Book::entryFor(const Position& position) {
    const auto [place, isNew] = places_.try_emplace(position, entries_.size());
    return isNew ? entries_.emplace_back(BookEntry{position}) : entries_[place->second];
}

std::vector<const BookEntry*> Book::named() const {
    std::vector<const BookEntry*> found;
    for (const BookEntry& entry : entries_)
        if (!entry.name.isEmpty())
            found.push_back(&entry);
    return found;
}

} // namespace shashki
