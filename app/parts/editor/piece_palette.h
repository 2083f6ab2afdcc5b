#pragma once

#include "board/board_widget.h"
#include "widgets/controls.h"
#include "widgets/language.h"

namespace shashki {

/// The four pieces in the colours of a board, and a last tool that is none.
class PiecePalette : public SegmentedChoice {
    Q_OBJECT

public:
    PiecePalette(BoardWidget& board, const char* lastIcon, const Words& lastName);

signals:
    void pieceChosen(std::optional<shashki::Piece> piece);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void paintPieces();

    BoardWidget& board_;
    QList<QAbstractButton*> tools_;
};

} // namespace shashki
