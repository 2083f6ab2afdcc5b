#include "club/class_table.h"

#include "board/board_scene.h"
#include "widgets/long_text.h"

#include <QHash>
#include <QLocale>

namespace shashki {

void ClassTable::Tally::count(const HomeworkResults::Answer& each) {
    ++exercises;
    solved += int{each.firstTry == TryResult::Solved};
    failed += int{each.firstTry && isFailure(*each.firstTry)};
    answer = &each;
}

void ClassTable::setResults(std::vector<HomeworkResults> pupils) {
    beginResetModel();
    pupils_ = std::move(pupils);
    const std::vector<Tally> blank(pupils_.size());
    rows_ = {{tr("Solved at the first try"), false, blank}};
    QHash<QString, std::size_t> rowOfExercise;
    std::map<PuzzleTheme, std::vector<Tally>> themes;
    for (std::size_t column = 0; column < pupils_.size(); ++column) {
        for (const HomeworkResults::Answer& answer : pupils_[column].answers) {
            std::size_t& row = rowOfExercise[answer.id];
            if (row == 0) {
                row = rows_.size();
                rows_.push_back({QString::number(row) + ". " + answer.title, true, blank});
            }
            rows_.front().tallies[column].count(answer);
            rows_[row].tallies[column].count(answer);
            for (const PuzzleTheme theme : answer.themes)
                themes.try_emplace(theme, blank).first->second[column].count(answer);
        }
    }
    for (auto& [theme, tallies] : themes)
        rows_.push_back({tr("Theme: %1").arg(themeName(theme)), false, std::move(tallies)});
    endResetModel();
}

int ClassTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ClassTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + static_cast<int>(pupils_.size());
}

ClassTable::Cell ClassTable::answerCell(const HomeworkResults::Answer& answer) {
    if (!answer.firstTry)
        return {tr("not tried")};
    const auto place = static_cast<std::size_t>(*answer.firstTry);
    const QString word =
        std::array{tr("failed"), tr("looked at the answer"), tr("with a hint"), tr("solved")}[place];
    return {isFailure(*answer.firstTry) && answer.isSolved ? tr("%1, then solved").arg(word) : word,
            std::array{markColour::red, markColour::yellow, markColour::blue, markColour::green}[place]};
}

ClassTable::Cell ClassTable::shareCell(const Tally& tally) {
    return {tr("%1 of %2").arg(tally.solved).arg(tally.exercises),
            tally.failed > tally.solved ? markColour::red : QColor()};
}

QVariant ClassTable::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    if (index.column() == 0)
        return role == Qt::DisplayRole ? excerptOf(row.title, 36).simplified() : QVariant();
    const Tally& tally = row.tallies[index.column() - 1];
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (!tally.answer || (role != Qt::DisplayRole && role != Qt::BackgroundRole))
        return {};
    Cell cell = row.isExercise ? answerCell(*tally.answer) : shareCell(tally);
    if (role == Qt::DisplayRole)
        return cell.text;
    if (!cell.tint.isValid())
        return {};
    cell.tint.setAlphaF(0.25F);
    return cell.tint;
}

QVariant ClassTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section == 0)
        return {};
    const HomeworkResults& results = pupils_[section - 1];
    if (role == Qt::ToolTipRole)
        return QLocale().toString(results.day, QLocale::LongFormat);
    if (role != Qt::DisplayRole)
        return {};
    const QString name = excerptOf(results.pupil, 24).simplified();
    const auto number =
        std::ranges::count(std::span(pupils_).first(section), results.pupil, &HomeworkResults::pupil);
    return number == 1 ? name : name + " (" + QString::number(number) + ')';
}

} // namespace shashki
