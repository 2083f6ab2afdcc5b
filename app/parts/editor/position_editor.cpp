#include "editor/position_editor.h"

#include "editor/piece_palette.h"
#include "printed/pasted_text.h"
#include "widgets/commands.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"
#include "wording/wording.h"

namespace shashki {
namespace {

/// Empty for a position that can be analysed.
QString problemOf(const Position& position) {
    if (const auto valid = checkPosition(position); !valid)
        return describe(valid.error());
    if (position.occupied().empty())
        return PositionEditor::tr("Place the pieces on the board, or paste a position into the field.");
    if (position.pieces(Side::White).empty())
        return PositionEditor::tr("White has no pieces.");
    return position.pieces(Side::Black).empty() ? PositionEditor::tr("Black has no pieces.") : QString();
}

} // namespace

PositionEditor::PositionEditor(BoardWidget& board, const Words& acceptText)
    : board_(board), placer_(board), toMove_(new SegmentedChoice), text_(new QLineEdit),
      problem_(makeLabel("alert")),
      accept_(
          addCommand(this, "accept-position", acceptText).enabledIf([this] { return isValid_; }).does([this] {
              emit accepted(Position(board_.position()));
          })) {
    QLabel* heading = makeLabel("heading");
    QLabel* help = makeLabel("muted");
    QAbstractButton* white = toMove_->addSegment();
    QAbstractButton* black = toMove_->addSegment();
    text_->setObjectName("position-text");
    QAction* start = addCommand(this, "start-position", QT_TR_NOOP("Starting position")).does([this] {
        place(Position::start(board_.position().variant()));
    });
    QAction* clear = addCommand(this, "clear-board", QT_TR_NOOP("Clear the board")).does([this] {
        place(Position().in(board_.position().variant()));
    });

    QAction* cancel =
        addCommand(this, "cancel-position", QT_TR_NOOP("Cancel"), {Qt::Key_Escape}).does([this] {
            emit cancelled();
        });

    auto* pieces = new PiecePalette(board, "eraser", [] { return tr("Eraser"); });
    pieces_ = pieces;
    QFrame* card =
        makeCard({heading, help, pieces, toMove_, makeChoiceRow({start, clear}), text_, problem_, spareRoom},
                 3 * gridStep / 2, {2 * gridStep, 3 * gridStep / 2, 2 * gridStep, 2 * gridStep});
    makeColumn(this, {{card, 1}, makeChoiceRow({cancel, accept_}, accept_)});

    keepTranslated(this, [=, this] {
        heading->setText(tr("Set up a position"));
        help->setText(tr("Click to place a piece, drag to move it, right-click to remove it."));
        white->setText(tr("White to move"));
        black->setText(tr("Black to move"));
        text_->setAccessibleName(tr("The position as text"));
        text_->setPlaceholderText(tr("A FEN, or a position from a book"));
    });
    connect(&placer_, &PiecePlacer::placed, this, &PositionEditor::place);
    connect(pieces, &PiecePalette::pieceChosen, &placer_, &PiecePlacer::setPiece);
    connect(text_, &QLineEdit::textEdited, this, &PositionEditor::read);
    connect(text_, &QLineEdit::returnPressed, accept_, &QAction::trigger);
    connect(toMove_, &SegmentedChoice::currentChanged, this, [this](int side) {
        if (static_cast<Side>(side) != board_.position().toMove())
            place(board_.position().passed());
    });
}

void PositionEditor::begin(const Position& position) {
    board_.setInteractive(false);
    placer_.setActive(true);
    pieces_->setCurrent(0);
    place(position);
}

void PositionEditor::paste(const QString& text) {
    text_->setText(text.simplified());
    read(text);
}

void PositionEditor::place(const Position& position) {
    text_->setText(position.occupied().empty() ? QString() : QString::fromStdString(toFen(position)));
    text_->setCursorPosition(0);
    showPosition(position);
}

void PositionEditor::read(const QString& text) {
    const auto pasted = readPastedText(text, Position::start(board_.position().variant()));
    if (!pasted) {
        showProblem(describe(pasted.error()));
        return;
    }
    showPosition(pasted->game.tree.start());
    if (problem_->text().isEmpty() && !pasted->warnings.empty()) {
        setStyleRole(problem_, "alert");
        problem_->setText(describeReason(pasted->warnings.front()));
    }
}

void PositionEditor::showPosition(const Position& position) {
    board_.showLine(Line(position));
    toMove_->setCurrent(static_cast<int>(position.toMove()));
    BoardMarks faults;
    for (const Side side : bothSides)
        for (const Square square : position.men(side) & crowningRank(side))
            faults.squares.push_back({square, markColour::red});
    board_.setMarks(faults);
    showProblem(problemOf(position), !checkPosition(position));
}

void PositionEditor::showProblem(const QString& problem, bool isError) {
    setStyleRole(problem_, isError ? "alert" : "muted");
    problem_->setText(problem);
    isValid_ = problem.isEmpty();
    refreshCommands(this);
}

} // namespace shashki
