#pragma once

#include "analysis/moves_card.h"
#include "collection/bases_panel.h"
#include "lines/engine_panel.h"
#include "notation/tree_panel.h"
#include "place/step_actions.h"
#include "review/review_panel.h"
#include "widgets/two_columns.h"

namespace shashki {

/// What stands beside the board while a game is analysed. Where there is room for two columns, the first has
/// the engine and the notation, and the second the chosen section. Otherwise the notation is a section too.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    enum class Section : std::uint8_t { Notation, Review, Explorer, Games };

    struct Parts {
        TabRow& tabs;
        EnginePanel& engine;
        ReviewPanel& review;
        TreePanel& tree;
        MovesCard& moves;
        BasesPanel& games;
    };

    AnalysisPanel(Parts parts, StepActions& steps, const QList<QAction*>& commands, Settings& settings);

    void showSection(Section section);
    Section section() const { return static_cast<Section>(sections_->current()); }

    QSize minimumSizeHint() const override;

signals:
    /// Whether anything that the bases say can be seen.
    void basesInSight(bool inSight);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();

    Parts parts_;
    SegmentedChoice* sections_;
    QWidget* commands_;
    QWidget* first_ = new QWidget;
    QWidget* second_ = new QWidget;
    TwoColumns* columns_ = nullptr;
};

} // namespace shashki
