#pragma once

#include "club/class_table.h"
#include "state/stored.h"
#include "widgets/controls.h"

#include <QDialog>

namespace shashki {

/// The coach's view of a class: it reads in pupils' files of results, and shows them set by set.
class ClassDialog : public QDialog {
    Q_OBJECT

public:
    /// `local` are the results of this computer's players, for `openSet`.
    ClassDialog(Stored<ClassResults>& collected, std::vector<HomeworkResults> local, QString openSet,
                QWidget* parent);

    void readIn(const QStringList& paths);

private:
    void refresh();

    Stored<ClassResults>& collected_;
    std::vector<HomeworkResults> local_;
    QString shownSet_;
    QComboBox* sets_;
    ClassTable* table_;
    QLabel* nothing_;
    QLabel* message_;
    Worker reader_;
};

} // namespace shashki
