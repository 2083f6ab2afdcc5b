#pragma once

#include "pdn/pdn_error.h"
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

/// Why one ballot cannot be read: a line of a file of FENs, or a game. With neither, reading stopped there.
struct BallotError {
    int line = 0;
    std::optional<FenError> fen;
    std::shared_ptr<const PdnError> game;
};

/// Without the file's name.
QString describe(const BallotError& error);

/// A tournament's ballots in the order of their numbers, from 1. One that cannot be read keeps its place.
/// Reading stops after a hundred of those.
using BallotTable = std::vector<Expected<Ballot, BallotError>>;

/// Reads PDN, or one FEN a line with blank lines and those that begin with '#' passed over. At least
/// one ballot can be read, or the answer is a translated sentence that says why not. The ballots are for
/// `variant`, whatever the file names.
Expected<BallotTable, QString> readBallotTable(const QString& path, Variant variant = Variant::Russian);

} // namespace shashki
