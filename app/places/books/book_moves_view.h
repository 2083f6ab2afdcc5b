#pragma once

#include "board/board_scene.h"
#include "books/book_explorer.h"
#include "place/painted_list.h"
#include "rules/move_text.h"

namespace shashki {

/// The books' moves in a position: each with its score, the name that it leads to, and how the
/// imported games with it ended.
class BookMovesView : public PaintedList {
    Q_OBJECT

public:
    BookMovesView();

    /// Selects the move that the line goes on with, or at its end the best one.
    void showMoves(const BookExplorer& explorer, Notation notation);
    std::optional<Move> selectedMove() const;
    /// For the main moves, and more boldly for the selected one.
    std::vector<Arrow> arrows() const;

    void paintRow(QPainter& painter, const QRect& area, int row) const override;

signals:
    void moveChosen(shashki::Move move);

private:
    struct Row {
        BookMove book;
        QString move;
        QString score;
        QString name;
        /// The name is that of the very position after the move, and not of some further on.
        bool isNamed = false;
        /// The book scores it well below its best move.
        bool isDoubtful = false;
    };

    static Row rowOf(const BookExplorer& explorer, const BookMove& book, Notation notation);
    static QStringList wordsOf(const Row& row);
    /// The width of the widest text of a column, and the gap after it.
    int columnWidth(const QString Row::*text, const QFont& textFont, const QString& atLeast) const;

    Position position_;
    std::vector<Row> rows_;
};

} // namespace shashki
