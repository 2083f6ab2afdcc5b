#include "place/choice_list.h"

#include "place/verdict_sign.h"
#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QPainter>

namespace shashki {

ChoiceList::ChoiceList(Pick pick) {
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &PaintedList::rowSelected, this, [this](int row) { emit chosen(idAt(row)); });
    connect(this, &PaintedList::rowEntered, this, &ChoiceList::pickRow);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.row() == selectedRow())
            emit chosen(idAt(index.row()));
    });
    connect(this, pick == Pick::ByClick ? &QListWidget::clicked : &QListWidget::doubleClicked, this,
            [this](const QModelIndex& index) { pickRow(index.row()); });
}

void ChoiceList::setChoices(const std::vector<Choice>& choices) {
    if (choices == choices_)
        return;
    const QSignalBlocker quiet(this);
    const int wasChosen = idAt(selectedRow());
    choices_ = choices;
    clear();
    indices_.clear();
    const int line = fontMetrics().height();
    QString group;
    for (int index = 0; index < std::ssize(choices_); ++index) {
        const Choice& choice = choices_[index];
        if (std::exchange(group, choice.group) != choice.group) {
            indices_ << -1;
            addRow({group}, line + gridStep / 2)->setFlags(Qt::NoItemFlags);
        }
        const QStringList lines{choice.title, choice.detail, choice.badge,
                                choice.done ? tr("Solved") : QString()};
        indices_ << index;
        QListWidgetItem* row = addRow(lines, 2 * line + (choice.icon.isEmpty() ? gridStep / 2 : gridStep));
        if (choice.isFaulty)
            row->setFlags(Qt::NoItemFlags);
    }
    setChosen(wasChosen);
}

int ChoiceList::idAt(int row) const {
    const int index = indices_.value(row, -1);
    return index < 0 || choices_[index].isFaulty ? -1 : choices_[index].id.value_or(index);
}

void ChoiceList::setChosen(int id) {
    int row = id < 0 ? -1 : count() - 1;
    while (row >= 0 && idAt(row) != id)
        --row;
    if (row == selectedRow())
        return;
    markRow(row);
    // A heading may stand above it.
    if (row >= 0 && indices_[row] == 0)
        scrollToTop();
}

void ChoiceList::pickRow(int row) {
    if (idAt(row) >= 0)
        emit picked(idAt(row));
}

void ChoiceList::paintRow(QPainter& painter, const QRect& area, int row) const {
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    if (indices_[row] < 0) {
        painter.setFont(strong);
        write(painter, area, item(row)->text(), textColour(true));
        return;
    }

    const Choice& choice = choices_[indices_[row]];
    const int line = fontMetrics().height();
    QRect upper(area.left(), area.center().y() + 1 - line, area.width(), line);
    if (!choice.icon.isEmpty()) {
        constexpr int side = 3 * gridStep;
        lineIcon(choice.icon).paint(&painter, area.left(), area.center().y() + 1 - side / 2, side, side);
        upper.setLeft(area.left() + side + 3 * gridStep / 2);
    }
    write(painter, upper.translated(0, upper.height()), choice.detail,
          choice.isFaulty ? alertColour() : textColour(true));
    if (!choice.badge.isEmpty()) {
        write(painter, upper, choice.badge, textColour(true), Qt::AlignRight);
        upper.setRight(upper.right() - fontMetrics().horizontalAdvance(choice.badge) - gridStep);
    } else if (choice.done) {
        constexpr int side = 2 * gridStep;
        paintVerdictSign(painter,
                         QRect(upper.right() + 1 - side, upper.center().y() + 1 - side / 2, side, side),
                         Tone::Good);
        upper.setRight(upper.right() - side - gridStep);
    }
    painter.setFont(strong);
    write(painter, upper, choice.title, textColour(choice.isFaulty));
}

} // namespace shashki
