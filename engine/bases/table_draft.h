#pragma once

#include "bases/game_table.h"
#include "bases/opening_names.h"

#include <deque>
#include <future>

namespace shashki {

/// Makes the next table of a base out of the last. New texts are played through on all cores, and go into
/// the index as they come, so that few are held at a time.
class TableDraft {
public:
    /// Both have to outlive it. Without an index the texts stay in memory.
    TableDraft(const GameTable& before, BaseIndex* index);

    const GameTable& before() const { return before_; }
    int size() const { return table_.size(); }

    void add(std::string text, int line = 1);
    /// The game keeps its id.
    void replace(int row, std::string text);
    void exchange(int one, int other);
    /// Those of the games that it has. The rows after them move up.
    void remove(std::vector<GameId> games);

    /// For a file that is read again: keeps the first so many rows, and adds one that before() has anywhere.
    void keepFirst(int rows);
    void addKnown(int row, int line);
    /// Gives the rows from `first` on the ids of the games of before() that they are, edited or not.
    void recogniseGames(int first);

    /// With no `openings`, new games get none.
    GameTable finish(const OpeningNames* openings);

private:
    struct Batch {
        std::vector<int> rows;
        std::future<ParsedBlock> parsed;
    };

    void parse(int row, std::string text);
    void send(std::launch policy);
    void takeOldest();
    void settle();
    void giveIds();

    const GameTable& before_;
    BaseIndex* index_;
    GameTable table_;
    NameTable::Adder names_{table_.names};
    /// Not sent yet.
    std::vector<std::string> texts_;
    std::vector<int> textRows_;
    std::size_t textBytes_ = 0;
    std::deque<Batch> batches_;
};

} // namespace shashki
