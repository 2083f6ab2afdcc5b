#include "editor/structure_dialog.h"

#include "editor/piece_palette.h"
#include "place/board_settings.h"
#include "widgets/commands.h"
#include "wording/wording.h"

#include <QGridLayout>

namespace shashki {
namespace {

QString namesOf(SquareSet squares, SquareSet kings = {}) {
    QStringList names;
    for (const Square square : squares) {
        const QString name = QString::fromStdString(nameOf(square));
        names << (kings.contains(square) ? StructureDialog::tr("king %1").arg(name) : name);
    }
    return names.join(", ");
}

} // namespace

QString describe(const PositionQuery& query) {
    QStringList parts;
    for (const Side side : bothSides)
        if (query.pattern.pieces(side).any())
            parts << sideName(side) + ": " + namesOf(query.pattern.pieces(side), query.pattern.kings());
    if (query.empty.any())
        parts << StructureDialog::tr("Empty: %1").arg(namesOf(query.empty));
    if (const auto& counts = query.material) {
        parts << StructureDialog::tr("Men %1 to %2, kings %3 to %4")
                     .arg(counts->men[Side::White])
                     .arg(counts->men[Side::Black])
                     .arg(counts->kings[Side::White])
                     .arg(counts->kings[Side::Black]);
    }
    if (query.eitherColour)
        parts << StructureDialog::tr("For either colour");
    return parts.join(" · ");
}

StructureDialog::StructureDialog(const PositionQuery& query, const Position& shown, const Settings& settings,
                                 QWidget* parent)
    : Dialog(parent, tr("Search by structure"), tr("Find")), board_(new BoardWidget), placer_(*board_),
      byMaterial_(new QCheckBox(tr("With exactly this &material"))),
      eitherColour_(new QCheckBox(tr("For either colour"))) {
    board_->setTheme(settings.get(boardThemeSetting));
    board_->setFixedSize(50 * gridStep, 50 * gridStep);
    board_->setAccessibleName(tr("Structure"));
    placer_.setActive(true);
    auto* pieces = new PiecePalette(*board_, "close", [] { return tr("A square that must be empty"); });
    QLabel* help = makeLabel(
        "muted", tr("Place the pieces that must stand, and cross the squares that must be empty. Anything "
                    "may be on the others."));
    QAction* take = addCommand(this, "take-board", QT_TR_NOOP("From the board")).does([this, shown] {
        showPattern(shown, {});
        setCounts(PieceCounts::of(shown));
    });
    QAction* clear =
        addCommand(this, "clear-structure", QT_TR_NOOP("Clear")).does([this] { showPattern({}, {}); });
    byMaterial_->setObjectName("by-material");
    eitherColour_->setObjectName("either-colour");
    eitherColour_->setToolTip(tr("Also try the board turned round, with the colours exchanged"));
    eitherColour_->setChecked(query.eitherColour);

    QBoxLayout* side =
        makeColumn(nullptr, {help, pieces, makeChoiceRow({take, clear}), spareRoom, byMaterial_,
                             makeMaterial(query.material.value_or(PieceCounts::of(shown))), eitherColour_});
    side->addStrut(40 * gridStep);
    layOut({makeRow(nullptr, {board_, side}, 2 * gridStep)});

    connect(pieces, &PiecePalette::pieceChosen, &placer_, &PiecePlacer::setPiece);
    connect(&placer_, &PiecePlacer::placed, this,
            [this](const Position& pattern) { showPattern(pattern, empty_); });
    connect(&placer_, &PiecePlacer::cleared, this, [this](Square square, bool byTool) {
        showPattern(board_->position(), byTool ? empty_ ^ SquareSet(square) : empty_ - SquareSet(square));
    });
    connect(byMaterial_, &QCheckBox::toggled, this, [this] { showPattern(board_->position(), empty_); });
    byMaterial_->setChecked(query.material.has_value());
    showPattern(query.pattern, query.empty);
}

QLayout* StructureDialog::makeMaterial(const PieceCounts& counts) {
    auto* grid = new QGridLayout;
    const QStringList kinds{tr("Men"), tr("Kings")};
    for (int row = 1; const Side side : bothSides) {
        grid->addWidget(new QLabel(sideName(side)), row, 0);
        for (int column = 1; BySide<QSpinBox*> * boxes : {&men_, &kings_}) {
            QSpinBox* box = (*boxes)[side] = new QSpinBox;
            box->setRange(0, maxPiecesPerSide);
            box->setAccessibleName(sideName(side) + ": " + kinds[column - 1]);
            if (row == 1)
                grid->addWidget(new QLabel(kinds[column - 1]), 0, column);
            grid->addWidget(box, row, column++);
        }
        ++row;
    }
    setCounts(counts);
    return grid;
}

void StructureDialog::setCounts(const PieceCounts& counts) {
    for (const Side side : bothSides) {
        men_[side]->setValue(counts.men[side]);
        kings_[side]->setValue(counts.kings[side]);
    }
}

void StructureDialog::showPattern(const Position& pattern, SquareSet empty) {
    empty_ = empty - pattern.occupied();
    board_->showLine(Line(pattern));
    BoardMarks marks;
    for (const Square square : empty_)
        marks.squares.push_back({square, markColour::red, u'×'});
    board_->setMarks(marks);
    for (const Side side : bothSides) {
        men_[side]->setEnabled(byMaterial_->isChecked());
        kings_[side]->setEnabled(byMaterial_->isChecked());
    }
    mainButton().setEnabled(byMaterial_->isChecked() || (empty_ | board_->position().occupied()).any());
}

PositionQuery StructureDialog::query() const {
    PositionQuery query{
        .pattern = board_->position(), .empty = empty_, .eitherColour = eitherColour_->isChecked()};
    if (byMaterial_->isChecked()) {
        query.material.emplace();
        for (const Side side : bothSides) {
            query.material->men[side] = men_[side]->value();
            query.material->kings[side] = kings_[side]->value();
        }
    }
    return query;
}

} // namespace shashki
