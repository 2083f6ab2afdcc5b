#pragma once

// What the user has asked to have analysed deeply, how far that has come, and what it has found.

#include "codec/fields.h"
#include "game/game_record.h"
#include "kept/deep_search.h"
#include "rules/move_text.h"

#include <chrono>

namespace shashki {

struct DeepFinding {
    /// Its place among DeepRequest::roots().
    int root = 0;
    Verdict before;
    /// Once the request has ended.
    std::optional<Verdict> after;
    bool isChanged = false;
};

struct DeepRequest {
    enum class Scope : std::uint8_t {
        /// The end of the main line.
        Position,
        MainLine,
        Tree,
        /// That position too, for `bookPositions` and not for a time, with the result put into the user's
        /// book.
        Book,
    };
    enum class Stage : std::uint8_t { Searching, Ending, Ended };

    /// Plain text.
    QString title;
    GameRecord game;
    Scope scope = Scope::Position;
    std::chrono::seconds allowed{};
    int bookPositions = 500;

    QString id;
    Stage stage = Stage::Searching;
    std::chrono::seconds used{};
    /// Of the roots that have been reached, in their order.
    std::vector<DeepFinding> findings;

    /// The positions of its scope that have a move, in the order of print.
    std::vector<NodeId> roots() const;
};

void listFields(Fields& fields, DeepRequest& request);

/// "c3-d4 (+0.35, depth 24)". These are translated, and plain text.
QString verdictWords(const Verdict& verdict, Notation notation);
/// What an ended request has changed, in a sentence or two.
QString summaryOf(const DeepRequest& request, Notation notation);

} // namespace shashki
