#pragma once

#include "book/book_set.h"
#include "rules/line_search.h"

namespace shashki {

struct NamedOpening {
    Bilingual name;
    /// Ends in the named position. It has no moves if the book does not say how that is reached.
    Line line;
};

/// What a set of books has to study: its named openings and its lessons, the shipped ones first.
class BookIndex {
public:
    BookIndex() = default;
    explicit BookIndex(const BookSet& books);

    const std::vector<NamedOpening>& openings() const { return openings_; }
    const std::vector<Lesson>& lessons() const { return lessons_; }

    /// Each is null if there is none.
    const NamedOpening* openingAt(const Position& position) const;
    const Lesson* lessonWithId(const QString& id) const;
    /// A lesson that begins with `position`, or else one whose main line comes to it.
    const Lesson* lessonThrough(const Position& position) const;

    /// The openings whose lines go on from `position`, the nearest first.
    std::vector<const NamedOpening*> openingsAfter(const Position& position) const;

private:
    void addOpenings(const std::vector<const BookEntry*>& named);

    std::vector<NamedOpening> openings_;
    std::vector<Lesson> lessons_;
    /// The openings that end in a position, and those that pass through it, as places in `openings_`.
    std::unordered_map<Key, std::size_t> ends_;
    std::unordered_map<Key, std::vector<std::size_t>> ways_;
};

} // namespace shashki
