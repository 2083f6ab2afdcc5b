#include "share/worksheet_pages.h"

#include "share/columns.h"
#include "share/diagram.h"
#include "share/paragraph.h"
#include "share/print_words.h"

#include <QCoreApplication>
#include <QPainter>

#include <span>

namespace shashki {
namespace {

struct WorksheetPages {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPages)
};

struct GridShape {
    int columns;
    int rows;
    int fontSize;
    /// The room for the pupil's answer.
    qreal writingRoom;
};

constexpr GridShape shapeOf(SheetGrid grid) {
    return grid == SheetGrid::Six ? GridShape{2, 3, 33, 70} : GridShape{3, 4, 26, 58};
}

/// The title on the left, and a line for the pupil's name on the right. Returns where they end.
qreal putSheetHead(Page& page, const QString& title) {
    constexpr qreal nameWidth = 640;
    constexpr int titleSize = 48;
    constexpr int nameSize = 30;
    page.stack(typeArea.topLeft(),
               Paragraph()
                   .add(title, Face::Bold)
                   .lines(typeArea.width() - nameWidth - 40, {.size = titleSize, .mostLines = 1}));
    const QString label = WorksheetPages::tr("Name");
    const qreal left = typeArea.right() - nameWidth;
    const qreal labelWidth = QFontMetricsF(bookFont(nameSize)).horizontalAdvance(label) + 14;
    const qreal baseline = typeArea.top() + titleSize;
    page.stack({left, baseline - nameSize}, Paragraph().add(label).lines(nameWidth, {.size = nameSize}));
    page.put({left + labelWidth, baseline}, ruleBlock(nameWidth - labelWidth, 0));
    return baseline + 45;
}

PrintBlocks taskLines(const SheetExercise& exercise, int number, qreal width, int fontSize) {
    const bool hasTask = !exercise.task.trimmed().isEmpty();
    PrintBlocks lines = Paragraph()
                            .add(QString::number(number) + '.', Face::Bold)
                            .add(hasTask ? exercise.task : turnCaption(exercise.solution.start().toMove()))
                            .lines(width, {.size = fontSize, .mostLines = 3});
    if (!exercise.note.trimmed().isEmpty())
        std::ranges::move(
            Paragraph().add(exercise.note, Face::Italic).lines(width, {.size = fontSize, .mostLines = 3}),
            std::back_inserter(lines));
    return lines;
}

qreal heightOf(const PrintBlocks& lines) {
    return lines.front().height * static_cast<qreal>(lines.size());
}

/// White is always at the bottom. A piece beside the board stands at the end of the side to move.
PrintBlock exerciseDiagram(const Position& position, qreal side) {
    return {side, [position, side](QPainter& painter) {
                const QRectF area(0, 0, side, side);
                paintDiagram(painter, area, {position});
                const QRectF field = diagramField(area);
                const qreal size = 0.085 * side;
                const qreal top = position.toMove() == Side::White ? field.bottom() - size : field.top();
                paintFlatPiece(painter, {field.right() + 0.25 * size, top, size, size},
                               {position.toMove(), Kind::Man});
            }};
}

/// `first` is the number of the first of `exercises`.
Page exercisePage(const QString& title, std::span<const SheetExercise> exercises, int first,
                  const GridShape& shape) {
    Page page;
    const qreal top = putSheetHead(page, title);
    const QSizeF cell(typeArea.width() / shape.columns, (typeArea.bottom() - top) / shape.rows);
    constexpr qreal rowGap = 26;
    const qreal room = cell.height() - shape.writingRoom - rowGap;
    const qreal textWidth = std::min(cell.width() - 50, 0.98 * room);

    std::vector<PrintBlocks> tasks;
    qreal taskHeight = 0;
    for (const SheetExercise& exercise : exercises) {
        tasks.push_back(
            taskLines(exercise, first + static_cast<int>(tasks.size()), textWidth, shape.fontSize));
        taskHeight = std::max(taskHeight, heightOf(tasks.back()));
    }

    const qreal side = room - taskHeight;
    const QRectF field = diagramField({0, 0, side, side});
    for (int index = 0; index < std::ssize(exercises); ++index) {
        const int row = index / shape.columns;
        const QPointF corner(typeArea.left() + (index % shape.columns + 0.5) * cell.width() - textWidth / 2,
                             top + row * cell.height() + rowGap + taskHeight);
        page.stack(corner - QPointF(0, heightOf(tasks[index])), tasks[index]);
        page.put(corner - QPointF(field.left() - 0.012 * side, 0.02 * side),
                 exerciseDiagram(exercises[index].solution.start(), side));
        page.put(corner + QPointF(0, side + shape.writingRoom - 12), ruleBlock(0.99 * side, 0));
    }
    return page;
}

PrintBlocks answerLines(const SheetExercise& exercise, int number, Notation notation) {
    const GameTree tree(exercise.solution);
    Paragraph answer;
    answer.add(WorksheetPages::tr("No. %1:").arg(number), Face::Bold);
    for (const NodeId node : tree.pathTo(tree.endOfLine()))
        answer.add(printedMove(tree, node, notation, tree.ply(node) == 1));
    if (exercise.solution.plies() == 0)
        answer.add("—");
    return answer.lines(columnWidth, {.spaceAbove = 20});
}

std::vector<Page> answerPages(const QString& title, const std::vector<SheetExercise>& exercises,
                              Notation notation) {
    PrintBlocks body;
    int number = 0;
    for (const SheetExercise& exercise : exercises)
        std::ranges::move(answerLines(exercise, ++number, notation), std::back_inserter(body));
    return setInColumns(headingBlocks(WorksheetPages::tr("Answers"), {title}), body);
}

} // namespace

Printout worksheetPages(const QString& title, const std::vector<SheetExercise>& exercises,
                        const SheetLook& look) {
    Printout sheet{title};
    const GridShape shape = shapeOf(look.grid);
    const int perPage = shape.columns * shape.rows;
    const auto count = static_cast<int>(exercises.size());
    for (int first = 0; first < count && look.parts != SheetParts::Answers; first += perPage) {
        const auto onPage = std::span(exercises).subspan(first, std::min(perPage, count - first));
        sheet.pages.push_back(exercisePage(title, onPage, first + 1, shape));
    }
    if (look.parts != SheetParts::Exercises)
        std::ranges::move(answerPages(title, exercises, look.notation), std::back_inserter(sheet.pages));
    return sheet;
}

} // namespace shashki
