#include "analysis/analysis_panel.h"

#include "widgets/language.h"

namespace shashki {

namespace {

constexpr ChoiceSetting<AnalysisPanel::Section, 4> analysisSectionSetting{
    "analysisSection", AnalysisPanel::Section::Notation, {{"notation", "review", "explorer", "games"}}};

} // namespace

AnalysisPanel::AnalysisPanel(Parts parts, StepActions& steps, const QList<QAction*>& commands,
                             Settings& settings)
    : parts_(parts), sections_(new SegmentedChoice), commands_(makeCommandRow(commands)) {
    constexpr int gap = 3 * gridStep / 4;
    sections_->setObjectName("analysis-sections");
    for (const char* title :
         {QT_TR_NOOP("Notation"), QT_TR_NOOP("Review"), QT_TR_NOOP("Explorer"), QT_TR_NOOP("Games")})
        sections_->addSegment([title] { return tr(title); });
    sections_->setCurrent(static_cast<int>(settings.get(analysisSectionSetting)));
    parts.review.setMaximumHeight(38 * fontMetrics().height());
    makeColumn(first_, {&parts.engine, {&parts.tree, 2}, steps.makeButtons()}, gap);
    makeColumn(second_,
               {sections_, {&parts.review, 3}, &parts.moves, {&parts.games, 1}, spareRoom, commands_}, gap);
    columns_ = new TwoColumns(settings, {"analysisColumns"}, first_, second_, 2);
    makeColumn(this, {&parts.tabs, {columns_, 1}}, gap);
    connect(sections_, &SegmentedChoice::currentChanged, this, [this, &settings] {
        settings.set(analysisSectionSetting, section());
        arrange();
    });
    connect(columns_, &TwoColumns::resized, this, &AnalysisPanel::arrange);
}

void AnalysisPanel::showSection(Section section) {
    if (section != Section::Notation || columns_->isFolded())
        sections_->setCurrent(static_cast<int>(section));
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
    if (isWide && section() == Notation && isVisible())
        showSection(Explorer);
    sections_->layout()->itemAt(0)->widget()->setHidden(isWide);
    if (auto* column = static_cast<QBoxLayout*>((isWide ? second_ : first_)->layout());
        column->indexOf(sections_) < 0) {
        column->insertWidget(0, sections_);
        column->addWidget(commands_);
    }

    // A low column has no room for a second card, nor for the engine and the tools beside one.
    const int lines = height() / fontMetrics().height();
    const bool isTall = lines >= 56;
    const bool hasRoom = isWide || section() == Notation || (isTall && section() != Games);
    const bool hasMoves = section() == Explorer || (isWide && isTall && section() == Review);
    const bool hasGames = section() == Games || (isWide && section() == Explorer);
    parts_.engine.setVisible(hasRoom || (section() == Explorer && lines >= 42));
    parts_.tree.setVisible(isWide || section() != Games);
    parts_.tree.setToolsShown(hasRoom);
    commands_->setVisible(hasRoom);
    parts_.review.setVisible(section() == Review);
    parts_.moves.setVisible(hasMoves);
    parts_.games.setVisible(hasGames);
    static_cast<QBoxLayout*>(second_->layout())->setStretchFactor(&parts_.moves, hasGames ? 0 : 1);
    second_->setVisible(isWide || section() != Notation);
    columns_->setFoldedShare(3);
    emit basesInSight(isVisible() && (hasMoves || hasGames));
}

} // namespace shashki
