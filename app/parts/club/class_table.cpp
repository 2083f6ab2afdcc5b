#include "club/class_table.h"

#include "board/board_scene.h"
#include "widgets/long_text.h"

#include <QHeaderView>

#include <set>

namespace shashki {
namespace {

QTableWidgetItem* tintedCell(const QString& text, QColor colour) {
    auto* cell = new QTableWidgetItem(text);
    cell->setTextAlignment(Qt::AlignCenter);
    if (colour.isValid()) {
        colour.setAlphaF(0.25F);
        cell->setBackground(colour);
    }
    return cell;
}

} // namespace

ClassTable::ClassTable() {
    setAccessibleName(tr("Results of the class"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setMinimumSectionSize(8 * fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height());
}

QTableWidgetItem* ClassTable::answerCell(const Answers& answers) {
    const std::optional<TryResult> firstTry = answers.empty() ? std::nullopt : answers.front()->firstTry;
    if (!firstTry)
        return tintedCell(answers.empty() ? QString() : tr("not tried"), {});
    const auto place = static_cast<std::size_t>(*firstTry);
    const QString word =
        std::array{tr("failed"), tr("looked at the answer"), tr("with a hint"), tr("solved")}[place];
    return tintedCell(
        isFailure(*firstTry) && answers.front()->isSolved ? tr("%1, then solved").arg(word) : word,
        std::array{markColour::red, markColour::yellow, markColour::blue, markColour::green}[place]);
}

QTableWidgetItem* ClassTable::shareCell(const Answers& answers) {
    const auto solved = std::ranges::count_if(answers, [](const HomeworkResults::Answer* each) {
        return each->firstTry && !isFailure(*each->firstTry);
    });
    const auto failed = std::ranges::count_if(answers, [](const HomeworkResults::Answer* each) {
        return each->firstTry && isFailure(*each->firstTry);
    });
    return tintedCell(answers.empty() ? QString() : tr("%1 of %2").arg(solved).arg(answers.size()),
                      failed > solved ? markColour::red : QColor());
}

void ClassTable::addRow(const QString& title, const std::vector<HomeworkResults>& pupils,
                        const std::function<bool(const HomeworkResults::Answer&)>& fits,
                        QTableWidgetItem* (*cellOf)(const Answers&)) {
    const int row = rowCount();
    insertRow(row);
    setItem(row, 0, new QTableWidgetItem(excerptOf(title, 36)));
    for (int column = 0; column < std::ssize(pupils); ++column) {
        Answers answers;
        for (const HomeworkResults::Answer& answer : pupils[column].answers)
            if (fits(answer))
                answers.push_back(&answer);
        setItem(row, column + 1, cellOf(answers));
    }
}

void ClassTable::showResults(const std::vector<HomeworkResults>& pupils) {
    using Answer = HomeworkResults::Answer;
    // More than any homework has, and few enough to lay out at once.
    constexpr std::size_t mostRows = 500;
    setRowCount(0);
    setColumnCount(1 + static_cast<int>(pupils.size()));
    QStringList names{QString()};
    for (const HomeworkResults& each : pupils)
        names << excerptOf(each.pupil, 24);
    setHorizontalHeaderLabels(names);
    if (pupils.empty())
        return;

    addRow(
        tr("Solved at the first try"), pupils, [](const Answer& /*answer*/) { return true; }, shareCell);
    std::set<QString> ids;
    std::set<PuzzleTheme> themes;
    for (const HomeworkResults& each : pupils) {
        for (const Answer& answer : each.answers) {
            themes.insert(answer.themes.begin(), answer.themes.end());
            if (ids.size() < mostRows && ids.insert(answer.id).second)
                addRow(
                    QString::number(ids.size()) + ". " + answer.title, pupils,
                    [&](const Answer& other) { return other.id == answer.id; }, answerCell);
        }
    }
    for (const PuzzleTheme theme : themes)
        addRow(
            tr("Theme: %1").arg(themeName(theme)), pupils,
            [theme](const Answer& answer) { return std::ranges::count(answer.themes, theme) > 0; },
            shareCell);
}

} // namespace shashki
