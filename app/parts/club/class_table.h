#pragma once

#include "progress/homework_results.h"

#include <QAbstractTableModel>

namespace shashki {

/// The results of one set, as a teacher's register has them. The first row is the whole class's, and each
/// other a pupil's. The first column is the whole set's; then come its exercises, and their themes.
class ClassTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell as a number or in words, and a column's whole title. Both are plain text.
    static constexpr int spelledRole = Qt::AccessibleTextRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// All are for the same exercises.
    void setResults(std::vector<HomeworkResults> pupils);
    /// Null for the class's row, and for none.
    const HomeworkResults* pupilAt(int row) const { return row > 0 ? &pupils_[row - 1] : nullptr; }
    int exerciseCount() const { return exerciseCount_; }

    /// What the signs in the cells mean.
    static QStringList legend();
    /// How the class has done in a column, with the wrong moves that were tried, the commonest first.
    QString summaryOf(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Tally {
        int exercises = 0;
        /// These two are at the first try, and one with a hint is neither.
        int solved = 0;
        int failed = 0;
        /// The last that was counted.
        const HomeworkResults::Answer* answer = nullptr;
    };
    struct Column {
        QString heading;
        QString title;
        /// By row.
        std::vector<Tally> tallies;

        void count(int row, const HomeworkResults::Answer& answer);
    };

    bool isExercise(int column) const { return column >= 1 && column <= exerciseCount_; }
    QString nameAt(int row) const;
    QVariant tallyData(const QModelIndex& index, int role) const;

    std::vector<HomeworkResults> pupils_;
    std::vector<Column> columns_;
    int exerciseCount_ = 0;
};

} // namespace shashki
