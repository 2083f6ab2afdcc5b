#pragma once

#include "common/commands.h"
#include "lines/engine_panel.h"
#include "notation/tree_panel.h"
#include "place/step_actions.h"
#include "review/review_panel.h"

#include <QTabBar>

namespace shashki {

/// The column beside the board while a game is analysed. It shows the parts that belong to the
/// chosen tab, and more of them the taller it is.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Moves, Review, Games };

    struct Parts {
        EnginePanel& engine;
        ReviewPanel& review;
        TreePanel& tree;
        QWidget& games;
    };

    AnalysisPanel(Parts parts, StepActions& steps, const Commands& commands);

    void showTab(Tab tab) { tabs_->setCurrentIndex(static_cast<int>(tab)); }
    Tab tab() const { return static_cast<Tab>(tabs_->currentIndex()); }

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Parts parts_;
    QTabBar* tabs_;
    QWidget* commands_;
};

} // namespace shashki
