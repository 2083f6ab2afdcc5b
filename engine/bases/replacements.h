#pragma once

#include "bases/table_draft.h"

#include <QDeadlineTimer>

namespace shashki {

/// New texts for many games of a base, as a review makes them. They are gathered, since each write replaces
/// the whole file.
class Replacements {
public:
    struct Game {
        GameLink old;
        std::string text;
    };

    void add(GameLink old, std::string text);
    const std::vector<Game>& games() const { return games_; }
    /// Whether they have become too many or too old to be lost to a crash.
    bool areDue() const;

    /// Leaves out those whose game has been changed or deleted meanwhile, and gives them back.
    std::vector<Game> applyTo(TableDraft& draft) const;

private:
    std::vector<Game> games_;
    QDeadlineTimer due_{QDeadlineTimer::Forever};
};

} // namespace shashki
