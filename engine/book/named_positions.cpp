#include "book/named_positions.h"

#include "book/book_set.h"

namespace shashki {

std::vector<std::pair<Position, QString>> namedPositions(const SharedBook& own) {
    const BookSet books{shippedBooks().openings, nullptr, own};
    std::vector<std::pair<Position, QString>> names;
    for (const SharedBook& book : {books.openings, own})
        for (const BookEntry* entry : book ? book->named() : std::vector<const BookEntry*>())
            for (const Position& position : {entry->position, entry->position.mirrored()})
                names.emplace_back(position, books.openingAt(position).text());
    return names;
}

} // namespace shashki
