#include "books/book_index.h"

#include <QSet>

#include <algorithm>

namespace shashki {

BookIndex::BookIndex(const BookSet& books) {
    if (books.openings)
        addOpenings(books.openings->openings());
    if (books.own)
        addOpenings(books.own->named());
    // The user's book may be an edited copy of a shipped one.
    QSet<QString> ids;
    for (const SharedBook& book : {books.endings, books.own}) {
        if (!book)
            continue;
        for (const Lesson& lesson : book->lessons) {
            if (!ids.contains(lesson.id))
                lessons_.push_back(lesson);
            ids.insert(lesson.id);
        }
    }
}

void BookIndex::addOpenings(const std::vector<const BookEntry*>& named) {
    for (const BookEntry* entry : named) {
        if (!ends_.emplace(keyOf(entry->position), openings_.size()).second)
            continue;
        Line line = entry->usualLine();
        for (int ply = 0; ply < line.plies(); ++ply)
            ways_[keyOf(line.positionAt(ply))].push_back(openings_.size());
        openings_.push_back({entry->name, std::move(line)});
    }
}

const NamedOpening* BookIndex::openingAt(const Position& position) const {
    const auto found = ends_.find(keyOf(position));
    return found == ends_.end() ? nullptr : &openings_[found->second];
}

const Lesson* BookIndex::lessonWithId(const QString& id) const {
    const auto found = std::ranges::find(lessons_, id, &Lesson::id);
    return found == lessons_.end() ? nullptr : &*found;
}

const Lesson* BookIndex::lessonThrough(const Position& position) const {
    const Lesson* passing = nullptr;
    for (const Lesson& lesson : lessons_) {
        if (lesson.line.start() == position)
            return &lesson;
        if (!passing && plyReaching(lesson.line, position))
            passing = &lesson;
    }
    return passing;
}

std::vector<const NamedOpening*> BookIndex::openingsAfter(const Position& position) const {
    std::vector<const NamedOpening*> ahead;
    if (const auto found = ways_.find(keyOf(position)); found != ways_.end())
        for (const std::size_t place : found->second)
            ahead.push_back(&openings_[place]);
    std::ranges::stable_sort(ahead, {}, [](const NamedOpening* opening) { return opening->line.plies(); });
    return ahead;
}

} // namespace shashki
