#pragma once

#include "shell/manual.h"

#include <QLineEdit>

namespace shashki {

class ChoiceList;
class MainWindow;
class ManualPage;

/// The manual, beside its contents or the results of a search. It has no parent, so that it can be read while
/// a dialog is open.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow();

    /// Comes to the front with the page on what `window`, or a dialog over it, shows.
    void explain(MainWindow& window);

private:
    void list();
    void markPage();

    QLineEdit* search_;
    ChoiceList* list_;
    ManualPage* page_;
    std::vector<ManualEntry> entries_;
};

} // namespace shashki
