#include "analysis/analysis_panel.h"

#include "widgets/language.h"

namespace shashki {

AnalysisPanel::AnalysisPanel(Parts parts, StepActions& steps, const QList<QAction*>& commands,
                             Settings& settings)
    : parts_(parts), sections_(new SegmentedChoice), commands_(makeCommandRow(commands)),
      game_(makeDivided(Qt::Vertical, settings, "gameShares", {{&parts.tree, 3}, {&parts.review, 2}})),
      bases_(makeDivided(Qt::Vertical, settings, "basesShares", {{&parts.moves, 1}, {&parts.games, 2}})) {
    sections_->setObjectName("analysis-sections");
    for (const char* title :
         {QT_TR_NOOP("Notation"), QT_TR_NOOP("Review"), QT_TR_NOOP("Explorer"), QT_TR_NOOP("Games")}) {
        QAbstractButton* segment = sections_->addSegment();
        keepTranslated(segment, [segment, title] { segment->setText(tr(title)); });
    }
    auto* first = new QWidget;
    makeColumn(first, {sections_, &parts.engine, {game_, 1}, steps.makeButtons(), commands_},
               3 * gridStep / 4);
    columns_ = new TwoColumns(settings, "analysisColumns", first, bases_, 3);
    makeColumn(this, {&parts.tabs, {columns_, 1}}, 3 * gridStep / 4);

    connect(sections_, &SegmentedChoice::currentChanged, this, &AnalysisPanel::arrange);
    connect(columns_, &TwoColumns::resized, this, &AnalysisPanel::arrange);
}

/// The same in every section, so that choosing one never makes the window grow.
QSize AnalysisPanel::minimumSizeHint() const {
    return {40 * gridStep, 60 * gridStep};
}

void AnalysisPanel::showEvent(QShowEvent* /*event*/) {
    arrange();
}

void AnalysisPanel::hideEvent(QHideEvent* /*event*/) {
    emit basesInSight(false);
}

void AnalysisPanel::arrange() {
    using enum Section;
    const bool isWide = !columns_->isFolded();
    const bool isTall = height() / fontMetrics().height() >= 42;
    const auto isIn = [&](std::initializer_list<Section> sections) {
        return isWide || std::ranges::count(sections, section()) > 0;
    };
    // A low window has no room for the review beside all else.
    const bool fitsReview = height() / fontMetrics().height() >= 49;
    const bool hasSections = !isWide || !fitsReview;
    sections_->setVisible(hasSections);
    const bool showsReview = !hasSections || section() == Review;
    const bool hasRoom = showsReview ? fitsReview : isTall;
    parts_.engine.setVisible(hasRoom ? isIn({Notation, Review, Explorer}) : isIn({Notation}) && !showsReview);
    parts_.review.setVisible(showsReview);
    game_->setVisible(isIn({Notation, Review, Explorer}));
    parts_.tree.setToolsShown(hasRoom || (isIn({Notation}) && !showsReview));
    parts_.moves.setVisible(isIn({Explorer}) || (isTall && section() == Games));
    parts_.games.setVisible(isIn({Games}));
    bases_->setVisible(isIn({Explorer, Games}));
    columns_->setFoldedShare(1);
    commands_->setVisible(hasRoom || (isIn({Notation}) && !showsReview));
    emit basesInSight(isVisible() && isIn({Explorer, Games}));
}

} // namespace shashki
