#pragma once

#include "editor/piece_placer.h"
#include "widgets/controls.h"
#include "widgets/language.h"

#include <QLineEdit>

namespace shashki {

/// A panel that sets up a position on a board, and says why it cannot be played while that is so.
class PositionEditor : public QWidget {
    Q_OBJECT

public:
    PositionEditor(BoardWidget& board, const Words& acceptText);

    /// Takes over the board until end(). Whatever is set up is of the variant of `position`.
    void begin(const Position& position);
    void end() { placer_.setActive(false); }
    /// Reads a FEN or a position as books print it.
    void paste(const QString& text);

signals:
    /// `position` is valid.
    void accepted(const shashki::Position& position);
    void cancelled();

private:
    void place(const Position& position);
    void read(const QString& text);
    void showPosition(const Position& position);
    /// What is only still to be done is no error.
    void showProblem(const QString& problem, bool isError = true);

    BoardWidget& board_;
    PiecePlacer placer_;
    SegmentedChoice* pieces_ = nullptr;
    SegmentedChoice* toMove_;
    QLineEdit* text_;
    QLabel* problem_;
    QAction* accept_;
    bool isValid_ = false;
};

} // namespace shashki
