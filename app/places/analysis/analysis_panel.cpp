#include "analysis/analysis_panel.h"

#include "common/controls.h"
#include "common/language.h"
#include "common/theme.h"

namespace shashki {

AnalysisPanel::AnalysisPanel(Parts parts, StepActions& steps, const Commands& commands)
    : parts_(parts), tabs_(new QTabBar),
      commands_(makeCommandRow(commands.named({"new-analysis", "set-up", "play-from-here", "review"}))) {
    tabs_->setObjectName("analysis-tabs");
    tabs_->setDrawBase(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    keepTranslated(this, [this] {
        const QStringList titles{tr("Moves"), tr("Review"), tr("Games")};
        for (int index = 0; index < titles.size(); ++index) {
            if (index == tabs_->count())
                tabs_->addTab({});
            tabs_->setTabText(index, titles[index]);
        }
    });

    makeColumn(this, {tabs_,
                      &parts.engine,
                      &parts.review,
                      {&parts.tree, 1},
                      {&parts.games, 1},
                      steps.makeButtons(),
                      commands_});

    connect(tabs_, &QTabBar::currentChanged, this, &AnalysisPanel::arrange);
    arrange();
}

/// The same on every tab, so that choosing one never makes the window grow.
QSize AnalysisPanel::minimumSizeHint() const {
    return {40 * gridStep, 54 * gridStep};
}

void AnalysisPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void AnalysisPanel::arrange() {
    const int textLines = height() / fontMetrics().height();
    parts_.engine.setVisible(tab() == Tab::Moves || (tab() == Tab::Review && textLines >= 46));
    parts_.review.setVisible(tab() == Tab::Review);
    parts_.review.setMaximumHeight(std::max(32 * gridStep, 2 * height() / 5));
    parts_.tree.setVisible(tab() != Tab::Games);
    parts_.tree.setToolsShown(tab() == Tab::Moves || textLines >= 36);
    parts_.games.setVisible(tab() == Tab::Games);
    commands_->setVisible(tab() == Tab::Moves);
}

} // namespace shashki
