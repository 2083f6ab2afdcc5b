#include "club/class_table.h"

#include "board/board_scene.h"
#include "widgets/long_text.h"

#include <QFont>
#include <QHash>

namespace shashki {
namespace {

/// In the order of TryResult.
constexpr std::array trySigns{u'−', u'○', u'±', u'+'};

QString tryWord(std::size_t result) {
    return std::array{ClassTable::tr("failed"), ClassTable::tr("looked at the answer"),
                      ClassTable::tr("with a hint"), ClassTable::tr("solved")}[result];
}

/// Broken at a space near its middle, to keep its column narrow.
QString onTwoLines(QString text) {
    const qsizetype later = text.indexOf(' ', text.size() / 2);
    const qsizetype space = later < 0 ? text.lastIndexOf(' ') : later;
    return space < 0 ? text : text.replace(space, 1, '\n');
}

QColor washOf(QColor colour) {
    colour.setAlphaF(0.25F);
    return colour;
}

QVariant answerData(const HomeworkResults::Answer& answer, int role) {
    if (!answer.firstTry)
        return role == ClassTable::spelledRole ? ClassTable::tr("not tried") : QVariant();
    const auto result = static_cast<std::size_t>(*answer.firstTry);
    const bool isSolvedLater = isFailure(*answer.firstTry) && answer.isSolved;
    if (role == Qt::DisplayRole)
        return QChar(trySigns[result]) + QString(isSolvedLater ? " +" : "");
    if (role == Qt::BackgroundRole)
        return washOf(
            std::array{markColour::red, markColour::yellow, markColour::blue, markColour::green}[result]);
    const QString words =
        isSolvedLater ? ClassTable::tr("%1, then solved").arg(tryWord(result)) : tryWord(result);
    return answer.wrongMoves.empty() ? words : words + " (" + answer.wrongMoves.join(", ") + ')';
}

} // namespace

void ClassTable::Column::count(int row, const HomeworkResults::Answer& answer) {
    for (Tally* tally : {&tallies.front(), &tallies[row]}) {
        ++tally->exercises;
        tally->solved += int{answer.firstTry == TryResult::Solved};
        tally->failed += int{answer.firstTry && isFailure(*answer.firstTry)};
    }
    tallies[row].answer = &answer;
}

void ClassTable::setResults(std::vector<HomeworkResults> pupils) {
    beginResetModel();
    pupils_ = std::move(pupils);
    const std::vector<Tally> blank(pupils_.size() + 1);
    columns_ = {{tr("Total"), tr("Solved at the first try"), blank}};
    QHash<QString, std::size_t> columnOfExercise;
    std::map<PuzzleTheme, Column> themes;
    for (int row = 1; row < std::ssize(blank); ++row) {
        for (const HomeworkResults::Answer& answer : pupilAt(row)->answers) {
            std::size_t& column = columnOfExercise[answer.id];
            if (column == 0) {
                column = columns_.size();
                const QString title = joinNonEmpty({tr("Exercise %1").arg(column), answer.title}, ": ");
                columns_.push_back({QString::number(column), title.simplified(), blank});
            }
            columns_.front().count(row, answer);
            columns_[column].count(row, answer);
            for (const PuzzleTheme theme : answer.themes) {
                if (!themes.contains(theme))
                    themes[theme] = {onTwoLines(themeName(theme)), tr("Theme: %1").arg(themeName(theme)),
                                     blank};
                themes[theme].count(row, answer);
            }
        }
    }
    exerciseCount_ = static_cast<int>(columns_.size()) - 1;
    for (auto& [theme, column] : themes)
        columns_.push_back(std::move(column));
    endResetModel();
}

QStringList ClassTable::legend() {
    QStringList lines;
    for (std::size_t result = trySigns.size(); result-- > 0;)
        lines << QChar(trySigns[result]) + (' ' + tryWord(result));
    return lines << QChar(trySigns.front()) + (" + " + tr("%1, then solved").arg(tryWord(0)));
}

QString ClassTable::summaryOf(int column) const {
    const std::vector<Tally>& tallies = columns_[column].tallies;
    const QString share = tr("The class: %1 of %2 at the first try.")
                              .arg(tallies.front().solved)
                              .arg(tallies.front().exercises);
    std::map<QString, int> uses;
    for (const Tally& tally : tallies)
        for (const QString& move :
             tally.answer&& isExercise(column) ? tally.answer->wrongMoves : QStringList())
            ++uses[move];
    std::multimap<int, QString, std::greater<>> byUse;
    for (const auto& [move, count] : uses)
        byUse.emplace(count, move);
    QStringList moves;
    for (const auto& [count, move] : byUse)
        moves << QString(move + " ×" + QString::number(count)).replace(' ', QChar(QChar::Nbsp));
    return joinNonEmpty({share, moves.empty() ? QString() : tr("Wrong moves: %1.").arg(moves.join(", "))},
                        " ");
}

int ClassTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || pupils_.empty() ? 0 : 1 + static_cast<int>(pupils_.size());
}

int ClassTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ClassTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role == Qt::FontRole && (index.row() == 0 || index.column() == 0)) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role != Qt::DisplayRole && role != Qt::BackgroundRole && role != spelledRole)
        return {};
    const HomeworkResults::Answer* answer = columns_[index.column()].tallies[index.row()].answer;
    return answer && isExercise(index.column()) ? answerData(*answer, role) : tallyData(index, role);
}

QVariant ClassTable::tallyData(const QModelIndex& index, int role) const {
    const Tally& tally = columns_[index.column()].tallies[index.row()];
    if (tally.exercises == 0)
        return {};
    if (role == Qt::BackgroundRole)
        return tally.failed > tally.solved ? washOf(markColour::red) : QVariant();
    if (role == spelledRole || isExercise(index.column()))
        return tally.solved;
    return index.row() == 0 ? QString::number(100 * tally.solved / tally.exercises) + '%'
                            : QString::number(tally.solved) + '/' + QString::number(tally.exercises);
}

QString ClassTable::nameAt(int row) const {
    if (row == 0)
        return tr("The whole class");
    const QString& name = pupilAt(row)->pupil;
    const auto number = std::ranges::count(std::span(pupils_).first(row), name, &HomeworkResults::pupil);
    return excerptOf(name, 100).simplified() +
           (number == 1 ? QString() : " (" + QString::number(number) + ')');
}

QVariant ClassTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole && role != spelledRole)
        return {};
    if (orientation == Qt::Vertical)
        return nameAt(section);
    return role == spelledRole ? columns_[section].title : columns_[section].heading;
}

} // namespace shashki
