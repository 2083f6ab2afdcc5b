#include "editor/piece_palette.h"

#include "board/piece_art.h"
#include "widgets/icons.h"

#include <QPainter>

namespace shashki {
namespace {

constexpr std::array<std::optional<Piece>, 5> palettePieces{
    Piece{Side::White, Kind::Man}, Piece{Side::White, Kind::King}, Piece{Side::Black, Kind::Man},
    Piece{Side::Black, Kind::King}, std::nullopt};
constexpr int paletteIconSize = 11 * gridStep / 2;

QString pieceToolName(Piece piece) {
    if (piece.side == Side::White)
        return piece.kind == Kind::Man ? PiecePalette::tr("White man") : PiecePalette::tr("White king");
    return piece.kind == Kind::Man ? PiecePalette::tr("Black man") : PiecePalette::tr("Black king");
}

} // namespace

PiecePalette::PiecePalette(BoardWidget& board, const char* lastIcon, const Words& lastName) : board_(board) {
    for (const std::optional<Piece> piece : palettePieces) {
        QAbstractButton* button = tools_.emplace_back(addSegment());
        button->setIconSize(QSize(paletteIconSize, paletteIconSize) / (piece ? 1 : 2));
        keepTranslated(button, [button, piece, lastName] {
            button->setToolTip(piece ? pieceToolName(*piece) : lastName());
            button->setAccessibleName(button->toolTip());
        });
    }
    tools_.back()->setIcon(lineIcon(lastIcon));
    connect(&board_, &BoardWidget::lookChanged, this, &PiecePalette::paintPieces);
    connect(this, &SegmentedChoice::currentChanged, this,
            [this](int index) { emit pieceChosen(palettePieces[index]); });
}

void PiecePalette::showEvent(QShowEvent* /*event*/) {
    paintPieces();
}

void PiecePalette::paintPieces() {
    const BoardColours colours = coloursOf(board_.theme());
    const QRectF cell(0, 0, paletteIconSize, paletteIconSize);
    for (qsizetype index = 0; const std::optional<Piece> piece : palettePieces) {
        if (!piece)
            continue;
        QPixmap image((cell.size() * board_.devicePixelRatioF()).toSize());
        image.setDevicePixelRatio(board_.devicePixelRatioF());
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.darkSquare);
        painter.drawRoundedRect(cell, 6, 6);
        paintPiece(painter, cell, piece->kind, colours.pieces[piece->side]);
        painter.end();
        tools_[index++]->setIcon(image);
    }
}

} // namespace shashki
