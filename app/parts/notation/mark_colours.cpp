#include "notation/mark_colours.h"

#include "board/board_scene.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPalette>

namespace shashki {

QColor colourOf(Mark mark) {
    const QColor text = QApplication::palette().color(QPalette::Text);
    const bool dark = text.lightness() > 128;
    switch (mark) {
    case Mark::Good:
    case Mark::Brilliant: return dark ? 0x5FD096 : 0x157A45;
    case Mark::Interesting: return dark ? 0xC79BF5 : 0x8043C2;
    case Mark::Dubious: return dark ? 0xE3C44F : 0x947200;
    case Mark::Mistake: return dark ? 0xFFA552 : 0xC85A00;
    case Mark::Blunder: return alertColour();
    case Mark::None: break;
    }
    return text;
}

QColor colourOf(Ink ink) {
    constexpr std::array colours{markColour::green, markColour::red, markColour::blue, markColour::yellow};
    return colours[static_cast<std::size_t>(ink)];
}

} // namespace shashki
