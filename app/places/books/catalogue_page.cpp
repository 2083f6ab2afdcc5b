#include "books/catalogue_page.h"

#include "widgets/controls.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QKeyEvent>

namespace shashki {

CataloguePage::CataloguePage(const Words& prompt, Source source)
    : source_(std::move(source)), field_(new QLineEdit),
      topRow_(makeRow(nullptr, {{field_, 1}}, gridStep / 2)),
      list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)) {
    list_->setFocusPolicy(Qt::TabFocus);
    field_->setClearButtonEnabled(true);
    setFocusProxy(field_);
    makeColumn(this, {topRow_, {list_, 1}, note_}, gridStep / 2);

    note_->setIndent(gridStep);
    note_->setMinimumWidth(1);
    setNote({});
    connect(field_, &QLineEdit::textChanged, this, &CataloguePage::refill);
    connect(field_, &QLineEdit::textChanged, this, [this] {
        // A typed number must be the ballot on the board, or the buttons would act on another one.
        if (list_->choices().size() == 1 && !field_->text().isEmpty())
            list_->moveSelection(1);
    });
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        if (list_->selectedRow() < 0)
            list_->moveSelection(1);
        if (list_->selectedRow() >= 0)
            emit list_->rowEntered(list_->selectedRow());
    });
    connect(list_, &ChoiceList::chosen, this, &CataloguePage::entryChosen);
    connect(list_, &ChoiceList::picked, this, [this](int id) {
        emit entryChosen(id);
        emit entryTaken();
    });
    keepTranslated(this, [this, prompt] {
        field_->setPlaceholderText(prompt());
        field_->setAccessibleName(prompt());
        list_->setAccessibleName(tr("Search results"));
        list_->setEmptyText(tr("Nothing fits the search."));
        refill();
    });
}

void CataloguePage::setNote(const QString& text, const char* role) {
    setTextOrHide(note_, text);
    setStyleRole(note_, role);
}

void CataloguePage::refill() {
    list_->setChoices(source_(field_->text().simplified()));
    markEntry(markedId_);
}

void CataloguePage::markEntry(int id) {
    markedId_ = id;
    list_->setChosen(id);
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
