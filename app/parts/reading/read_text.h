#pragma once

// A text that is not clean PDN, with what each of its games was read as, and that as a page to look at.

#include "printed/pasted_text.h"

#include <QPalette>

namespace shashki {

/// A longer text is opened as a base only.
inline constexpr qint64 maxShownTextBytes = 1 << 20;

struct ReadGame {
    /// Its text is normalised, as the reading's parts are.
    PdnEntry entry;
    MoveChoices choices;
    GameReading reading;

    /// The game, or as much of it as could be read; null if nothing could.
    const GameRecord* record() const;
    /// It has a position and moves from there.
    bool isExercise() const;
};

class ReadText {
public:
    /// Bare moves may go on from `shown`, if they are all that the text has.
    ReadText(QString text, const Position& shown);

    const QString& text() const { return text_; }
    const Position& shown() const { return shown_; }
    const std::vector<ReadGame>& games() const { return games_; }
    /// Whether it is PDN or FEN that leaves no doubt.
    bool isClean() const;
    bool hasChoices() const;

    /// Turns the moves that begin at a byte of a game from a remark into the game's, or back.
    void turn(std::size_t game, std::size_t begin);

private:
    void read(ReadGame& game) const;

    QString text_;
    Position shown_;
    std::vector<ReadGame> games_;
};

/// The colours that the page gives to the parts of the text, each with its meaning. Like all below, rich
/// text.
QString legendHtml(const QPalette& palette);
/// One row of a table: the text, the picture `diagram:INDEX`, and the result. Moves link to `INDEX/BEGIN`.
QString gameRowHtml(const ReadGame& game, std::size_t index, const QPalette& palette);

} // namespace shashki
