#include "widgets/layouts.h"

namespace shashki {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget)
            box->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            box->addLayout(cell.layout, cell.stretch);
        else
            box->addStretch();
    }
    return box;
}

} // namespace

QBoxLayout* makeColumn(QWidget* owner, std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    return filled(new QVBoxLayout(owner), cells, spacing, margins);
}

QBoxLayout* makeRow(QWidget* owner, std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    return filled(new QHBoxLayout(owner), cells, spacing, margins);
}

} // namespace shashki
