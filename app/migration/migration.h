#pragma once

// Reads, once, the JSON files in which version 0.1 kept its state. Nothing but the start of the program
// includes this folder.

#include "state/notices.h"
#include "storage/state_problem.h"

namespace shashki {

struct Migration {
    std::vector<StateProblem> problems;
    /// The files had data of players who had been removed. It was moved aside, and not read.
    bool hadRemovedPlayers = false;

    /// For once the user's language is known.
    void tell(Notices& notices) const;
};

/// Puts all that the old files hold into the state store in one transaction, and then moves them to
/// migratedFolder(). After a failure or a kill the next call does what is left, and takes nothing twice. With
/// no such files it does nothing.
Migration migrateOldFiles();

} // namespace shashki
