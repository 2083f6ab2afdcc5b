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

/// Why a file of ballots, or one of them, cannot be read.
struct BallotError {
    enum class Reason : std::uint8_t { CannotRead, TooLarge, NoPositions, BadFen, BadGame, TooManyErrors };

    Reason reason;
    /// Empty where the rest of the table is of use.
    QString path;
    /// Of CannotRead, in the system's words.
    QString cause;
    /// Of BadFen.
    int line = 0;
    std::optional<FenError> fen;
    std::shared_ptr<const PdnError> game;
};

/// A translated sentence, after the path if there is one.
QString describe(const BallotError& error);

/// A tournament's ballots in the order of their numbers, from 1. One that cannot be read keeps its place.
/// Reading stops after a hundred of those.
using BallotTable = std::vector<Expected<Ballot, BallotError>>;

/// Reads PDN, or one FEN a line with blank lines and those that begin with '#' passed over. At least
/// one ballot can be read, or it fails. The ballots are for `variant`, whatever the file names.
Expected<BallotTable, BallotError> readBallotTable(const QString& path, Variant variant = Variant::Russian);

} // namespace shashki
