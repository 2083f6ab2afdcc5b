#pragma once

#include "book/book_set.h"
#include "place/painted_list.h"
#include "rules/move_text.h"

#include <span>

namespace shashki {

/// The moves of a position, as a book or a file of games has them: each with its score, the name that it
/// leads to, the line after it, and how the games with it ended or would end.
class MoveTable : public PaintedList {
    Q_OBJECT

public:
    /// How a move stands to the user's repertoire.
    enum class Preparation : std::uint8_t { None, Mine, Answered, Unanswered };

    /// How hard a move is to answer.
    struct Difficulty {
        int replies;
        int holding;
        int onlyMoves;
    };

    struct Row {
        Move move;
        QString text;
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
        /// In per cent, as the engine estimates them; and the same in words.
        GameTally chances;
        QString chancesText;
        /// The move and the best play after it; and the latter as text.
        std::vector<Move> line;
        QString replies;
        Preparation preparation = Preparation::None;
        std::optional<Difficulty> difficulty;
    };

    /// With the text, score and games of `move`, and the name that `books` have for the position after it.
    static Row rowOf(const Position& position, const BookMove& move, const BookSet& books, Notation notation);

    MoveTable();

    void setRows(std::vector<Row> rows);
    /// In the place of the row with its move, or at the end. The selection stays.
    void putRow(const Row& row);
    const std::vector<Row>& rows() const { return rows_; }
    std::optional<Move> selectedMove() const;

    /// A widget to stand above the view, with the names of its columns.
    QWidget* makeHeadings();

    void paintHeadings(QPainter& painter, const QRect& area) const;
    void paintRow(QPainter& painter, const QRect& area, int row) const override;

signals:
    void moveChosen(shashki::Move move);
    /// A row's replies have been clicked.
    void lineChosen(std::span<const shashki::Move> moves);
    /// The pointer has come to a row's replies, which lie at `area`; with no moves, it has left them.
    void linePointedAt(std::span<const shashki::Move> moves, QRect area);

protected:
    bool viewportEvent(QEvent* event) override;

private:
    struct Columns {
        QRect sign;
        QRect move;
        QRect score;
        QRect chances;
        QRect rest;
    };

    Columns columnsIn(const QRect& area) const;
    /// The row whose replies are at `point`, or -1.
    int repliesAt(QPoint point) const;
    void pointAt(int row);
    void addItemFor(const Row& row);
    void paintChances(QPainter& painter, const QRect& area, const Row& row) const;
    static QString markOf(const Row& row);
    static QStringList wordsOf(const Row& row);
    /// The width of the widest text of a column, and the gap after it.
    int columnWidth(const QString Row::*text, const QFont& textFont, const QString& atLeast) const;

    std::vector<Row> rows_;
    int pointedRow_ = -1;
    QWidget* headings_ = nullptr;
};

} // namespace shashki
