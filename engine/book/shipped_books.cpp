#include "book/book_file.h"
#include "book/book_set.h"
#include "book/sorted_entries.h"

namespace shashki {

// Made by shashki_embed().
std::string_view russianBookBytes();
std::string_view brazilianBookBytes();
std::string_view giveawayBookBytes();

namespace {

/// `book check` passes on each book before it ships, so an empty one is never met.
Book orEmpty(Expected<Book, BookErrors> book) {
    return book ? *std::move(book) : Book();
}

/// A position knows its variant, so one book holds the openings of them all.
Book shippedOpenings() {
    const ByVariant<std::string_view> files{{russianBookBytes(), brazilianBookBytes(), giveawayBookBytes()}};
    Book openings;
    for (const Variant variant : allVariants) {
        const std::string_view file = files[variant];
        const std::size_t list = file.find(shortListStart);
        const Book head = orEmpty(parseBook(QByteArray(file.data(), static_cast<qsizetype>(list)) + '}'));
        if (variant == Variant::Russian)
            openings = head;
        for (const BookEntry& entry : head.entries())
            openings.add(entry);
        const std::size_t first = file.find('"', list + shortListStart.size());
        openings.unread[variant] =
            std::make_shared<const SortedEntries>(file.substr(first, file.rfind('"') + 1 - first));
    }
    return openings;
}

} // namespace

const BookSet& shippedBooks() {
    static const BookSet books{std::make_shared<const Book>(shippedOpenings()),
                               std::make_shared<const Book>(orEmpty(readBook(":/books/endgame.json")))};
    return books;
}

} // namespace shashki
