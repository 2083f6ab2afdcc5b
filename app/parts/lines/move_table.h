#pragma once

#include "bases/game_search.h"
#include "book/book_set.h"
#include "place/painted_list.h"
#include "rules/move_text.h"

#include <span>

namespace shashki {

/// The moves of a position, as a book or a file of games has them: each with its score, the name that it
/// leads to, how its games ended, how hard it is to answer, and as much of the line after it as there is room
/// for.
class MoveTable : public PaintedList {
    Q_OBJECT

public:
    /// How a move stands to the user's repertoire.
    enum class Preparation : std::uint8_t { None, Mine, Answered, Unanswered };

    /// How hard a move is to answer.
    struct Difficulty {
        int replies;
        int holding;
        /// After the reply.
        int onlyMoves;

        bool operator==(const Difficulty&) const = default;
    };

    struct Row {
        Move move;
        QString text;
        std::optional<Score> value;
        /// `value` in words, or what is proven.
        QString score;
        GameTally tally;
        QString name;
        /// The name is that of the very position after the move, and not of some further on.
        bool isNamed = false;
        /// It scores well below the best move.
        bool isDoubtful = false;
        /// No other move holds the position.
        bool isOnlyMove = false;
        /// It is not from a book.
        bool isEngines = false;
        /// What stands behind the score: the estimate of wins and draws, or a proof.
        QString chancesText;
        /// The move and the best play after it; and the latter as text.
        std::vector<Move> line;
        QString replies;
        Preparation preparation = Preparation::None;
        std::optional<Difficulty> difficulty;

        bool operator==(const Row&) const = default;
    };

    /// With the text, score and games of `move`, and the name that `books` have for the position after it.
    static Row rowOf(const Position& position, const BookMove& move, const BookSet& books, Notation notation);

    /// With the games of `played` in the place of the book's, unless there are none. The order stays.
    static std::vector<Row> withGames(std::vector<Row> rows, const Position& position,
                                      std::span<const PlayedMove> played, Notation notation);

    MoveTable();

    /// The selection stays.
    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    std::optional<Move> selectedMove() const;

    QSize sizeHint() const override { return {0, leastHeight_}; }
    void paintRow(QPainter& painter, const QRect& area, int row) const override;

signals:
    void moveChosen(shashki::Move move);
    /// A row's replies have been clicked.
    void lineChosen(std::span<const shashki::Move> moves);
    /// The pointer has come to a row's replies, which lie at `area`; with no moves, it has left them.
    void linePointedAt(std::span<const shashki::Move> moves, QRect area);

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Where the parts of a row stand, from its top left corner.
    struct Shape {
        QRect sign;
        QRect move;
        QRect score;
        QRect games;
        /// Each of these holds its text, which is broken into lines already.
        QRect label;
        QRect difficulty;
        QRect replies;
        QStringList labelLines;
        QStringList difficultyLines;
        QStringList replyLines;
    };

    /// The first line, in which all rows have the same columns.
    Shape columns() const;
    Shape shapeOf(const Row& row, Shape shape, int mostReplyLines) const;
    void arrange();
    /// The row whose replies are at `point`, or -1.
    int repliesAt(QPoint point) const;
    void pointAt(int row);

    std::vector<Row> rows_;
    std::vector<Shape> shapes_;
    /// Of all rows, each with one line of its replies.
    int leastHeight_ = 0;
    int pointedRow_ = -1;
};

} // namespace shashki
