#include "book/book.h"

#include "book/sorted_entries.h"
#include "eval/win_chance.h"

#include <QSet>

namespace shashki {

bool isSoundLoss(Score loss, Variant variant) {
    constexpr Score margin(12);
    return russianEquivalent(loss, variant) <= margin;
}

const BookMove* BookEntry::find(Move move) const {
    const auto found = std::ranges::find(moves, move, &BookMove::move);
    return found == moves.end() ? nullptr : &*found;
}

BookMove& BookEntry::listed(Move move) {
    const auto found = std::ranges::find(moves, move, &BookMove::move);
    return found == moves.end() ? moves.emplace_back(BookMove{move}) : *found;
}

void BookEntry::sortMoves() {
    const auto merit = [](const BookMove& move) {
        return std::pair(move.score.value_or(-Score::infinity()).value(), move.score ? 0 : move.tally.games);
    };
    // Nearly all are in order, and the sort would take memory for each.
    if (!std::ranges::is_sorted(moves, std::greater(), merit))
        std::ranges::stable_sort(moves, std::greater(), merit);
}

const BookEntry* Book::find(const Position& position) const {
    const std::size_t place = places_.value(static_cast<quint64>(keyOf(position)));
    if (place > 0)
        return &entries_[place - 1];
    return unread[position.variant()] ? unread[position.variant()]->find(position) : nullptr;
}

BookEntry& Book::entryFor(const Position& position) {
    std::size_t& place = places_[static_cast<quint64>(keyOf(position))];
    if (place == 0) {
        entries_.push_back({position});
        place = entries_.size();
    }
    return entries_[place - 1];
}

bool Book::add(BookEntry entry) {
    const std::size_t before = entries_.size();
    BookEntry& place = entryFor(entry.position);
    if (entries_.size() > before)
        place = std::move(entry);
    return entries_.size() > before;
}

void Book::reserve(std::size_t entries) {
    entries_.reserve(entries);
    places_.reserve(static_cast<qsizetype>(entries));
}

std::vector<const BookEntry*> Book::named() const {
    std::vector<const BookEntry*> found;
    for (const BookEntry& entry : entries_)
        if (!entry.name.isEmpty())
            found.push_back(&entry);
    return found;
}

std::vector<const BookEntry*> Book::openings() const {
    std::vector<const BookEntry*> found;
    QSet<QString> names;
    for (const BookEntry* entry : named()) {
        if (!names.contains(entry->name.text()))
            found.push_back(entry);
        names.insert(entry->name.text());
    }
    return found;
}

} // namespace shashki
