#pragma once

// Rows and columns of widgets, on the window's grid.

#include "widgets/theme.h"

#include <QBoxLayout>

namespace shashki {

/// A widget or a layout, with its share of the spare room.
struct Cell {
    constexpr Cell(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    constexpr Cell(QLayout* parts, int share = 0) : layout(parts), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

/// An empty cell that takes what room is left.
inline constexpr Cell spareRoom{static_cast<QWidget*>(nullptr)};

constexpr QMargins evenMargins(int width) {
    return {width, width, width, width};
}

/// The layout of `owner`, or with none a cell for another.
QBoxLayout* makeColumn(QWidget* owner, std::initializer_list<Cell> cells, int spacing = gridStep,
                       QMargins margins = {});
QBoxLayout* makeRow(QWidget* owner, std::initializer_list<Cell> cells, int spacing = gridStep,
                    QMargins margins = {});

} // namespace shashki
