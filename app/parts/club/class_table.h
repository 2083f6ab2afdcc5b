#pragma once

#include "progress/homework_results.h"

#include <QTableWidget>

namespace shashki {

/// A column for each pupil, and a row for each exercise of one set and for each of their themes.
class ClassTable : public QTableWidget {
    Q_OBJECT

public:
    ClassTable();

    void showResults(const std::vector<HomeworkResults>& pupils);

private:
    using Answers = std::vector<const HomeworkResults::Answer*>;

    /// `cellOf` is given a pupil's answers that fit the row.
    void addRow(const QString& title, const std::vector<HomeworkResults>& pupils,
                const std::function<bool(const HomeworkResults::Answer&)>& fits,
                QTableWidgetItem* (*cellOf)(const Answers&));
    static QTableWidgetItem* answerCell(const Answers& answers);
    static QTableWidgetItem* shareCell(const Answers& answers);
};

} // namespace shashki
