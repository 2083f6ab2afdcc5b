#pragma once

#include "game/game_tally.h"
#include "place/painted_list.h"
#include "rules/move.h"

namespace shashki {

/// The moves of a position, as a book or a file of games has them: each with its score, the name that it
/// leads to, and how the games with it ended.
class MovesView : public PaintedList {
    Q_OBJECT

public:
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
    };

    MovesView();

    void setRows(std::vector<Row> rows);
    const std::vector<Row>& rows() const { return rows_; }
    std::optional<Move> selectedMove() const;

    /// A widget to stand above the view, with the names of its columns.
    QWidget* makeHeadings();

    void paintHeadings(QPainter& painter, const QRect& area) const;
    void paintRow(QPainter& painter, const QRect& area, int row) const override;

signals:
    void moveChosen(shashki::Move move);

private:
    struct Columns {
        QRect move;
        QRect score;
        QRect rest;
    };

    Columns columnsIn(const QRect& area) const;
    static QStringList wordsOf(const Row& row);
    /// The width of the widest text of a column, and the gap after it.
    int columnWidth(const QString Row::*text, const QFont& textFont, const QString& atLeast) const;

    std::vector<Row> rows_;
    QWidget* headings_ = nullptr;
};

} // namespace shashki
