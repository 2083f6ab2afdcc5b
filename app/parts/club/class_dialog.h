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
    /// `firstSet` is shown first, if anybody has begun it.
    ClassDialog(StoredRows<HomeworkResults>& collected, std::size_t firstSet, QWidget* parent);

    /// The results of this computer's players, which are not stored.
    void setLocal(std::vector<HomeworkResults> local);
    void readIn(const QStringList& paths);

signals:
    /// One of those is not to be given again.
    void localRemoved(const shashki::HomeworkResults& results);

private:
    QWidget* makeSideColumn();
    void tell(const QString& text, bool isProblem);
    void print();
    void exportTable();
    void askToRemove();
    void remove(const HomeworkResults& removed, bool fromAllSets);
    void showCell();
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
    QLabel* cellTitle_;
    QLabel* cell_;
    QLabel* message_;
    Worker reader_;
};

} // namespace shashki
