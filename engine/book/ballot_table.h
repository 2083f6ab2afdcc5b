#pragma once

#include "platform/expected.h"
#include "rules/line.h"

#include <QString>

namespace shashki {

struct Ballot {
    /// Play begins at its end.
    Line line;
    /// Plain text from the file; may be empty.
    QString name;
    /// Of an official table, such as "4-XI". Other ballots go by their place.
    QString number;
    /// Whether Brazilian events use it, where an official table says.
    std::optional<bool> isBrazilian;
};

/// A tournament's ballots in the order of their numbers, from 1. One that cannot be read keeps its
/// place, as a sentence that names the file, the line and the fault. Reading stops after a hundred of those.
using BallotTable = std::vector<Expected<Ballot, QString>>;

/// Reads PDN, or one FEN a line with blank lines and those that begin with '#' passed over. At least
/// one ballot can be read, or the answer is a translated sentence that says why not. The ballots are for
/// `variant`, whatever the file names.
Expected<BallotTable, QString> readBallotTable(const QString& path, Variant variant = Variant::Russian);

} // namespace shashki
