#include "board/board_theme.h"

namespace shashki {

BoardColours coloursOf(BoardTheme theme) {
    const PieceColours boxwood{0xFFFCF2, 0xF1E4C6, 0xC4AD82, 0x6E5A3A, 0xB3362B, 0xFFE49A};
    const PieceColours ebony{0x6B605A, 0x37302D, 0x171312, 0x0B0908, 0xE9B949, 0x2A1D10};
    const PieceColours porcelain{0xFFFFFF, 0xEDEFF1, 0xB2BAC3, 0x535D69, 0xB3362B, 0xFFE49A};
    const PieceColours graphite{0x626A76, 0x2F343C, 0x13161A, 0x08090B, 0xE9B949, 0x1D1A12};
    const QColor amber(255, 214, 84, 112);
    switch (theme) {
    case BoardTheme::Tournament:
        return {0xECEBD4, 0x668D62, 0x2F4634, 0xC9D8BF, amber, false, {{boxwood, graphite}}};
    case BoardTheme::Slate:
        return {0xDFE5EB, 0x758CA3, 0x323F4E, 0xBECAD7, amber, false, {{porcelain, graphite}}};
    case BoardTheme::Walnut: break;
    }
    return {0xEDD9B5, 0x9F704A, 0x4F3423, 0xDDC5A2, amber, true, {{boxwood, ebony}}};
}

} // namespace shashki
