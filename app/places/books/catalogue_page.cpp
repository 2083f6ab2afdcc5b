#include "books/catalogue_page.h"

#include "common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace shashki {

void CatalogueList::setRows(Catalogue rows) {
    const QSignalBlocker quiet(this);
    clear();
    rows_ = std::move(rows);
    const int line = fontMetrics().height();
    for (const CatalogueRow& row : rows_) {
        const bool heading = row.kind == CatalogueRow::Kind::Heading;
        QListWidgetItem* added =
            heading ? addRow({row.title}, line + gridStep / 2) : addRow({row.title, row.detail}, 2 * line);
        if (row.kind != CatalogueRow::Kind::Entry)
            added->setFlags(Qt::NoItemFlags);
    }
}

void CatalogueList::paintRow(QPainter& painter, const QRect& area, int row) const {
    const CatalogueRow& shown = rows_[row];
    const int line = fontMetrics().height();
    const QRect below(area.left(), area.bottom() + 1 - line, area.width(), line);
    if (shown.kind == CatalogueRow::Kind::Heading) {
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        write(painter, below, shown.title, textColour(false));
        return;
    }
    const bool fault = shown.kind == CatalogueRow::Kind::Fault;
    write(painter, below.translated(0, -line), shown.title, textColour(fault));
    write(painter, below, shown.detail, fault ? alertColour() : textColour(true));
}

CataloguePage::CataloguePage(const Words& prompt, Source source)
    : source_(std::move(source)), field_(new QLineEdit), topRow_(new QHBoxLayout), list_(new CatalogueList) {
    field_->setClearButtonEnabled(true);
    setFocusProxy(field_);
    topRow_->setSpacing(gridStep / 2);
    topRow_->addWidget(field_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gridStep / 2);
    column->addLayout(topRow_);
    column->addWidget(list_, 1);

    connect(field_, &QLineEdit::textChanged, this, &CataloguePage::refill);
    connect(field_, &QLineEdit::textChanged, this, [this] {
        // A typed number must be the ballot on the board, or the buttons would act on another one.
        if (std::ranges::count(list_->rows(), CatalogueRow::Kind::Entry, &CatalogueRow::kind) == 1 &&
            !field_->text().isEmpty())
            list_->moveSelection(1);
    });
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        if (list_->selectedRow() < 0)
            list_->moveSelection(1);
        take(list_->selectedRow());
    });
    connect(list_, &PaintedList::rowSelected, this, &CataloguePage::choose);
    connect(list_, &PaintedList::rowEntered, this, &CataloguePage::take);
    // A click on the row that is selected already goes back to its position.
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(list_, &QListWidget::doubleClicked, this,
            [this](const QModelIndex& index) { take(index.row()); });
    keepTranslated(this, [this, prompt] {
        field_->setPlaceholderText(prompt());
        field_->setAccessibleName(prompt());
        list_->setAccessibleName(tr("Search results"));
        list_->setEmptyText(tr("Nothing fits the search."));
        refill();
    });
}

void CataloguePage::refill() {
    list_->setRows(source_(field_->text().simplified()));
    markEntry(markedId_);
}

void CataloguePage::markEntry(int id) {
    markedId_ = id;
    const Catalogue& rows = list_->rows();
    const auto found = id < 0 ? rows.end() : std::ranges::find(rows, id, &CatalogueRow::id);
    list_->markRow(found == rows.end() ? -1 : static_cast<int>(found - rows.begin()));
}

bool CataloguePage::choose(int row) {
    if (row < 0 || list_->rows()[row].kind != CatalogueRow::Kind::Entry)
        return false;
    emit entryChosen(list_->rows()[row].id);
    return true;
}

void CataloguePage::take(int row) {
    if (choose(row))
        emit entryTaken();
}

void CataloguePage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (field_->text().isEmpty())
        emit left();
    else
        field_->clear();
}

} // namespace shashki
