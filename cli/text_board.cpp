#include "cli/text_board.h"

namespace shashki {
namespace {

char squareLetter(const Position& position, std::optional<Square> square) {
    if (!square)
        return ' ';
    const std::optional<Piece> piece = position.pieceAt(*square);
    if (!piece)
        return '.';
    if (piece->side == Side::White)
        return piece->kind == Kind::King ? 'W' : 'w';
    return piece->kind == Kind::King ? 'B' : 'b';
}

} // namespace

QString textBoard(const Position& position, Side bottom) {
    const auto turned = [bottom](int index) { return bottom == Side::White ? index : 7 - index; };
    const QString edge = "  +-----------------+\n";
    QString text = edge;
    for (int row = 7; row >= 0; --row) {
        text += QString::number(turned(row) + 1) + " | ";
        for (int column = 0; column < 8; ++column)
            text += QString(squareLetter(position, squareAt(turned(column), turned(row)))) + ' ';
        text += "|\n";
    }
    return text + edge + (bottom == Side::White ? "    a b c d e f g h" : "    h g f e d c b a");
}

} // namespace shashki
