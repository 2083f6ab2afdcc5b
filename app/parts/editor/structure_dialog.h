#pragma once

#include "bases/position_query.h"
#include "editor/piece_placer.h"
#include "widgets/dialog.h"

#include <QCheckBox>
#include <QSpinBox>

namespace shashki {

/// "White c5; Black a5; empty b6; either colour", translated.
QString describe(const PositionQuery& query);

/// Asks which positions to look for: pieces that must stand, squares that must be empty, and material.
class StructureDialog : public Dialog {
    Q_OBJECT

public:
    /// `shown` is the position on the user's board.
    StructureDialog(const PositionQuery& query, const Position& shown, const Settings& settings,
                    QWidget* parent);

    PositionQuery query() const;

private:
    QLayout* makeMaterial(const PieceCounts& counts);
    void setCounts(const PieceCounts& counts);
    void showPattern(const Position& pattern, SquareSet empty);

    BoardWidget* board_;
    PiecePlacer placer_;
    SquareSet empty_;
    QCheckBox* byMaterial_;
    BySide<QSpinBox*> men_;
    BySide<QSpinBox*> kings_;
    QCheckBox* eitherColour_;
};

} // namespace shashki
