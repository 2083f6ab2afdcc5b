#pragma once

// What a place may want of the others, of which it knows nothing. shell/routes.cpp grants it.

#include "bases/game_link.h"
#include "book/book.h"
#include "coach/review.h"
#include "game/game_record.h"

#include <variant>

namespace shashki {
/// Where the computer takes its first moves from.
enum class Sparring : std::uint8_t {
    Book,
    /// The replies that the person's repertoire has.
    Repertoire,
    /// The games of the opponent whose page was open last.
    Opponent,
};

namespace wish {

/// To be the place that is shown.
struct Show {};

struct Analyse {
    GameRecord game;
    /// Of the main line; its end if not given.
    std::optional<int> ply;
    bool withReview = false;
    /// Where saving puts it back, if it is in a base.
    GameLink origin;
};

/// A game that goes on from the end of `opening`, or a match of two. Names are plain text, and may be empty.
struct Play {
    Line opening;
    QString name;
    bool twoGames = false;
    /// The person's; the side to move if not given.
    std::optional<Side> side;
    Sparring sparring = Sparring::Book;
};

/// A game for someone who has just learnt the rules.
struct FirstGame {
    Variant variant = Variant::Russian;
};

struct DrillOpening {
    Line line;
    QString name;
};

/// The lines of `game` that pass through a move, as the prepared ones of `side`. `name` is plain text.
struct DrillRepertoire {
    GameRecord game;
    NodeId through;
    Side side;
    QString name;
};

/// The lines of the player's repertoire, beginning with those that pass through a position.
struct DrillPrepared {
    Side side;
    std::optional<Position> through;
};

/// The page of the repertoire, which compares it with the open bases.
struct ShowRepertoire {
    Side side;
};

/// The page of a player, with one of his colours.
struct ShowOpponent {
    QString name;
    Side colour;
};

struct FindTraps {
    Line line;
};

struct OpenBase {
    QString path;
};

struct DrillLesson {
    Lesson lesson;
};

struct SaveExercise {
    Line solution;
    std::function<void()> onSaved;
};

/// A file of exercises has been opened, whose answers are not to be seen.
struct Homework {
    QString path;
};

/// Puzzles from the mistakes of `side`, or else of the current player if that is one of the two.
struct LearnFromReview {
    GameRecord game;
    Review review;
    std::optional<Side> side;
};

struct BuildTables {};

/// That the largest tables be offered, if they never have been.
struct OfferTables {};

} // namespace wish

using Wish =
    std::variant<wish::Show, wish::Analyse, wish::Play, wish::FirstGame, wish::DrillOpening,
                 wish::DrillRepertoire, wish::DrillPrepared, wish::ShowRepertoire, wish::ShowOpponent,
                 wish::FindTraps, wish::OpenBase, wish::DrillLesson, wish::SaveExercise, wish::Homework,
                 wish::LearnFromReview, wish::BuildTables, wish::OfferTables>;

} // namespace shashki
