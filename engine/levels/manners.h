#pragma once

// How the computer behaves at the board, apart from the moves that it chooses.

#include "levels/computer_player.h"

namespace shashki {

/// Whether a person would answer at once: there is one move, or a piece has to be taken back.
bool isAutomatic(const Line& line);

/// What a person would spend on the move at the end of `line`. `moves` are those that were weighed, with
/// their scores; one alone was known beforehand.
Milliseconds thinkingTime(const Line& line, std::span<const ScoredLine> moves, const TimeBudget& clock,
                          Random& random);

enum class Outlook : std::uint8_t { Open, Dead, Hopeless };

/// For the side to move, whose own search has given `score`. Where that is level or lost, a search of its own
/// with `tables` decides, so that a weak level does not give up what it merely fails to understand.
Outlook outlookOf(const Line& line, Score score, DrawRules rules, std::shared_ptr<const Tables> tables,
                  const std::stop_token& stop = {});

/// Follows a game's outlook from move to move, and says when the time has come to speak.
class Manners {
public:
    enum class Word : std::uint8_t { None, OffersDraw, Resigns };

    /// A beginner needs the practice of finishing, and so does whoever has set up an ending.
    static bool resignsAgainst(Level level, const Position& start);

    explicit Manners(bool mayResign = false) : mayResign_(mayResign) {}

    /// Once for each of the computer's moves. It resigns only once, so that the game can be taken up again.
    Word note(Outlook outlook);

private:
    bool mayResign_;
    Outlook last_ = Outlook::Open;
    int run_ = 0;
    int movesUntilOffer_ = 0;
};

} // namespace shashki
