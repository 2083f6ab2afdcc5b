#include "book/sorted_entries.h"

#include "book/short_entries.h"

namespace shashki {

const BookEntry* SortedEntries::find(const Position& position) const {
    const Key key = keyOf(position);
    const std::scoped_lock lock(mutex_);
    if (const auto known = found_.find(key); known != found_.end())
        return &known->second;
    std::optional<BookEntry> entry = read(position);
    return entry ? &found_.emplace(key, *std::move(entry)).first->second : nullptr;
}

std::optional<BookEntry> SortedEntries::read(const Position& position) const {
    const std::string start = '"' + shortPositionText(position);
    for (std::string_view rest = lines_; rest.size() > start.size();) {
        const std::size_t first = rest.rfind('\n', rest.size() / 2) + 1;
        const std::string_view line = rest.substr(first, rest.find('\n', first) - first);
        if (line.starts_with(start)) {
            auto entry = parseShortEntry(line.substr(0, line.rfind('"')).substr(start.size()), position);
            return entry ? std::optional(*std::move(entry)) : std::nullopt;
        }
        rest = line < start ? rest.substr(first + line.size()) : rest.substr(0, first);
        rest.remove_prefix(rest.starts_with('\n') ? 1 : 0);
    }
    return std::nullopt;
}

} // namespace shashki
