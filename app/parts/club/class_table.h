#pragma once

#include "progress/homework_results.h"

#include <QAbstractTableModel>
#include <QColor>

namespace shashki {

/// The results of one set: a column for each pupil after that of the titles, and rows for the whole set, for
/// each exercise and for each of their themes.
class ClassTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// All are for the same exercises.
    void setResults(std::vector<HomeworkResults> pupils);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Of one pupil in one row.
    struct Tally {
        int exercises = 0;
        /// These two are at the first try, and one with a hint is neither.
        int solved = 0;
        int failed = 0;
        /// The last that was counted.
        const HomeworkResults::Answer* answer = nullptr;

        void count(const HomeworkResults::Answer& each);
    };
    struct Row {
        QString title;
        bool isExercise = false;
        std::vector<Tally> tallies;
    };
    struct Cell {
        QString text;
        QColor tint;
    };

    static Cell answerCell(const HomeworkResults::Answer& answer);
    static Cell shareCell(const Tally& tally);

    std::vector<HomeworkResults> pupils_;
    std::vector<Row> rows_;
};

} // namespace shashki
