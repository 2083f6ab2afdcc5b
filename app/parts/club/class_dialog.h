#pragma once

#include "club/class_table.h"
#include "progress/class_results.h"
#include "state/stored.h"
#include "widgets/controls.h"

#include <QDialog>
#include <QTableView>
#include <QTimer>

namespace shashki {

/// The coach's view of a class: it reads in pupils' files of results, and shows them set by set.
class ClassDialog : public QDialog {
    Q_OBJECT

public:
    /// `local` are the results of this computer's players. Their set is shown first.
    ClassDialog(StoredRows<HomeworkResults>& collected, std::vector<HomeworkResults> local, QWidget* parent);

    void readIn(const QStringList& paths);

private:
    void keep(const QString& key, const HomeworkResults& results);
    void refresh();
    void showSet();

    StoredRows<HomeworkResults>& collected_;
    std::vector<HomeworkResults> local_;
    std::vector<SetResults> known_;
    std::size_t shownSet_;
    ClassTable model_;
    /// Makes one refresh of many changes.
    QTimer refresher_;
    QComboBox* sets_;
    QTableView* table_;
    QLabel* nothing_;
    QLabel* message_;
    Worker reader_;
};

} // namespace shashki
