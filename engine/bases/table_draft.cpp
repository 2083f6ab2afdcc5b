#include "bases/table_draft.h"

#include "bases/base_index.h"

#include <QThread>

#include <unordered_set>

namespace shashki {
namespace {

constexpr std::size_t spareRows = 1 << 14;

/// Pairs the rows of a file that another program has changed with the rows that it had. Games of one text
/// are told apart by their places.
class RowMatching {
public:
    RowMatching(const GameTable& before, const GameTable& after, int first)
        : before_(before), after_(after), first_(first), oldRows_(after.size() - first, none),
          isTaken_(before.size() - first) {
        const int common = std::min(before.size(), after.size());
        int same = first;
        while (same < common && pairIfSame(same, same))
            ++same;
        for (int back = 1; back <= common - same; ++back)
            if (!pairIfSame(after.size() - back, before.size() - back))
                break;
        for (int row = same; row < common; ++row)
            pairIfSame(row, row);
        pairMoved();
        pairEdited();
    }

    std::optional<int> oldRowOf(int row) const {
        return oldRows_[row - first_] == none ? std::nullopt : std::optional(oldRows_[row - first_]);
    }

private:
    static constexpr int none = -1;

    bool areFree(int row, int old) const {
        return old < before_.size() && !oldRowOf(row) && !isTaken_[old - first_];
    }

    bool areTaggedApart(int row, int old) const {
        const GameId id = after_.rows[row].id;
        return isTagged(id) && isTagged(before_.rows[old].id) && id != before_.rows[old].id;
    }

    void pair(int row, int old) {
        oldRows_[row - first_] = old;
        isTaken_[old - first_] = true;
    }

    bool pairIfSame(int row, int old) {
        const bool isSame = areFree(row, old) && after_[row].summary().text == before_[old].summary().text;
        if (isSame)
            pair(row, old);
        return isSame;
    }

    void pairMoved() {
        std::vector<std::pair<TextDigest, int>> olds;
        std::vector<std::pair<TextDigest, int>> news;
        for (int old = first_; old < before_.size(); ++old)
            if (!isTaken_[old - first_])
                olds.emplace_back(before_[old].summary().text, old);
        for (int row = first_; row < after_.size() && !olds.empty(); ++row)
            if (!oldRowOf(row))
                news.emplace_back(after_[row].summary().text, row);
        std::ranges::sort(olds);
        std::ranges::sort(news);
        auto old = olds.begin();
        for (const auto& [text, row] : news) {
            old = std::find_if(old, olds.end(),
                               [wanted = text](const auto& each) { return each.first >= wanted; });
            if (old != olds.end() && old->first == text)
                pair(row, old++->second);
        }
    }

    /// A new text stands for the old one in its place if the players or the moves are the same.
    void pairEdited() {
        for (int row = first_, old = first_; row < after_.size(); ++row) {
            if (areFree(row, old) && !areTaggedApart(row, old)) {
                const BySide<NameId>& players = after_[row].summary().players;
                if (after_[row].summary().lineDigest == before_[old].summary().lineDigest ||
                    (players != BySide<NameId>() && players == before_[old].summary().players))
                    pair(row, old);
            }
            old = oldRowOf(row).value_or(old) + 1;
        }
    }

    const GameTable& before_;
    const GameTable& after_;
    int first_;
    std::vector<int> oldRows_;
    std::vector<bool> isTaken_;
};

} // namespace

TableDraft::TableDraft(const GameTable& before, BaseIndex* index) : before_(before), index_(index) {
    // With room for some more, so that the rows of a large base are copied only once.
    table_.rows.reserve(before.rows.size() + spareRows);
    table_ = before;
}

void TableDraft::add(std::string text, int line) {
    table_.rows.push_back({.line = line});
    parse(size() - 1, std::move(text));
}

void TableDraft::replace(int row, std::string text) {
    parse(row, std::move(text));
}

void TableDraft::exchange(int one, int other) {
    settle();
    std::swap(table_.rows[one], table_.rows[other]);
}

void TableDraft::remove(std::vector<GameId> games) {
    settle();
    std::ranges::sort(games);
    std::erase_if(table_.rows, [&](const GameRow& row) { return std::ranges::binary_search(games, row.id); });
}

void TableDraft::keepFirst(int rows) {
    table_.rows.resize(rows);
}

void TableDraft::addKnown(int row, int line) {
    GameRow& added = table_.rows.emplace_back(before_.rows[row]);
    added.id = GameId::None;
    added.line = line;
}

void TableDraft::recogniseGames(int first) {
    settle();
    const RowMatching matching(before_, table_, first);
    for (int row = first; row < size(); ++row)
        if (const std::optional<int> old = matching.oldRowOf(row))
            table_.rows[row].id = before_.rows[*old].id;
}

void TableDraft::parse(int row, std::string text) {
    // Opening one game unpacks its whole block, which then takes less than a millisecond.
    constexpr std::size_t mostGames = 512;
    constexpr std::size_t mostBytes = 1 << 19;
    textBytes_ += text.size();
    texts_.push_back(std::move(text));
    textRows_.push_back(row);
    if (texts_.size() < mostGames && textBytes_ < mostBytes)
        return;
    if (std::ssize(batches_) > QThread::idealThreadCount())
        takeOldest();
    send(std::launch::async);
}

void TableDraft::send(std::launch policy) {
    textBytes_ = 0;
    batches_.push_back({std::exchange(textRows_, {}), std::async(policy, [texts = std::exchange(texts_, {})] {
                            return ParsedBlock(texts);
                        })});
}

void TableDraft::takeOldest() {
    ParsedBlock parsed = batches_.front().parsed.get();
    for (std::uint32_t slot = 0; slot < parsed.headings.size(); ++slot) {
        const ParsedBlock::Heading& heading = parsed.headings[slot];
        GameSummary& summary = parsed.block.games[slot];
        for (const Side side : bothSides)
            summary.players[side] = names_.idOf(heading.players[side]);
        summary.event = names_.idOf(heading.event);
        GameRow& row = table_.rows[batches_.front().rows[slot]];
        row = {row.id == GameId::None ? heading.taggedId : row.id,
               static_cast<std::uint32_t>(table_.blocks.size()), slot, row.line};
    }
    batches_.pop_front();
    table_.blocks.push_back(index_ ? index_->add(std::move(parsed.block))
                                   : std::make_shared<const GameBlock>(std::move(parsed.block)));
}

void TableDraft::settle() {
    if (!texts_.empty())
        send(std::launch::deferred);
    while (!batches_.empty())
        takeOldest();
}

void TableDraft::giveIds() {
    auto next = static_cast<std::uint64_t>(firstOfNewIds());
    std::unordered_set<GameId> tagged;
    // A copy of a played game has its tag too.
    for (GameRow& row : table_.rows)
        if (row.id == GameId::None || (isTagged(row.id) && !tagged.insert(row.id).second))
            row.id = static_cast<GameId>(next++);
}

GameTable TableDraft::finish(const OpeningNames* openings) {
    settle();
    giveIds();
    const bool areNamesStale = openings && openings->digest() != table_.openingsDigest;
    table_.openingsDigest = openings ? openings->digest() : table_.openingsDigest;
    GameLines lines;
    std::vector<SharedBlock> used(table_.blocks.size());
    for (int index = 0; index < size(); ++index) {
        GameRow& row = table_.rows[index];
        if (!used[row.block])
            used[row.block] = table_.blocks[row.block];
        if (openings && (areNamesStale || row.opening == NameId::Empty))
            row.opening = names_.idOf(openings->of(lines.of(table_[index])));
    }
    if (!openings && table_.blocks.size() > before_.blocks.size())
        table_.openingsDigest = 0;
    table_.blocks = std::move(used);
    if (table_.rows.capacity() > table_.rows.size() + std::min(spareRows, table_.rows.size()))
        table_.rows.shrink_to_fit();
    names_.finish();
    return std::move(table_);
}

} // namespace shashki
