#pragma once

#include "books/catalogue.h"
#include "widgets/controls.h"
#include "widgets/language.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace shashki {

/// A search field over a list. Selecting an entry only shows it; Enter or a double click takes it up.
class CataloguePage : public QWidget {
    Q_OBJECT

public:
    using Source = std::function<Catalogue(const QString& search)>;

    /// `prompt` stands in the empty field.
    CataloguePage(const Words& prompt, Source source);

    /// Asks the source again.
    void refill();
    /// A line under the list; `role` is one of setStyleRole()'s.
    void setNote(const QString& text, const char* role = "muted");
    /// Selects the entry with `id` and emits nothing; none if it is not listed.
    void markEntry(int id);

    ChoiceList& list() { return *list_; }
    QLineEdit& field() { return *field_; }
    /// The field's row, which has room for buttons.
    QBoxLayout& topRow() { return *topRow_; }

signals:
    void entryChosen(int id);
    /// Follows entryChosen().
    void entryTaken();
    /// Escape has been pressed with nothing to clear.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Source source_;
    int markedId_ = -1;
    QLineEdit* field_;
    QBoxLayout* topRow_;
    ChoiceList* list_;
    QLabel* note_ = makeLabel();
};

} // namespace shashki
