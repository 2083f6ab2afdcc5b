#include "shell/place_view.h"

#include "widgets/divided.h"

namespace shashki {
namespace {

constexpr QMargins placeMargins(2 * gridStep, gridStep, 2 * gridStep, 2 * gridStep);
constexpr int panelGap = 2 * gridStep;
constexpr int wideWindow = 1480;

} // namespace

PlaceView::PlaceView(AppContext& context)
    : settings_(context.settings), splitter_(new QSplitter(this)), stages_(new QStackedWidget),
      panels_(new QStackedWidget), notice_(new NoticeBar(context.notices, this)) {
    splitter_->addWidget(stages_);
    splitter_->addWidget(panels_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(panelGap);
    splitter_->setObjectName("place-view");
    connect(splitter_, &QSplitter::splitterMoved, this, [this] {
        settings_.set(dividerSetting(), 1.0 * panels_->width() / splitter_->width());
        placeNotice();
    });
    connect(&context.notices, &Notices::changed, this, &PlaceView::placeNotice);
}

void PlaceView::add(Place& place) {
    stages_->addWidget(&place.stage());
    panels_->addWidget(&place.panel());
}

void PlaceView::showPlace(Place& place) {
    place_ = &place;
    stages_->setCurrentWidget(&place.stage());
    panels_->setCurrentWidget(&place.panel());
    place.stage().setFocus();
    arrange();
}

void PlaceView::setBoardOnly(bool boardOnly) {
    panels_->setHidden(boardOnly);
    place_->stage().setFocus();
    arrange();
}

int PlaceView::columnWidthFor(int windowWidth) const {
    const int narrowest = std::max(43 * gridStep, 18 * fontMetrics().height());
    return std::clamp(windowWidth * 3 / 10, narrowest, narrowest + 12 * gridStep);
}

JsonSetting PlaceView::dividerSetting() const {
    return {width() >= wideWindow ? "widePanelShare" : "narrowPanelShare"};
}

int PlaceView::panelWidth(const QRect& inside) const {
    if (!place_->fillsWidth())
        return columnWidthFor(width());
    const int most = inside.width() - panelGap - stages_->minimumSizeHint().width();
    if (const double share = settings_.get(dividerSetting()).toDouble(); share > 0 && share < 1)
        return std::max(columnWidthFor(0), std::min(qRound(share * inside.width()), most));
    const int least = width() >= wideWindow ? TwoColumns::leastWidth + 4 * gridStep : columnWidthFor(width());
    return std::max(least, inside.width() - panelGap - place_->stage().widthForHeight(inside.height()));
}

QSize PlaceView::minimumSizeHint() const {
    const QSize stage = stages_->minimumSizeHint();
    const QSize inside(stage.width() + panelGap + columnWidthFor(0),
                       std::max(stage.height(), panels_->minimumSizeHint().height()));
    return inside.grownBy(placeMargins);
}

void PlaceView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// A panel that has no use for the width stays with its board in the middle.
void PlaceView::arrange() {
    if (!place_)
        return;
    if (panels_->isHidden()) {
        splitter_->setGeometry(rect());
        placeNotice();
        return;
    }
    const QRect inside = rect().marginsRemoved(placeMargins);
    const int panel = panelWidth(inside);
    int stage = inside.width() - panelGap - panel;
    if (!place_->fillsWidth())
        stage = std::min(stage, place_->stage().widthForHeight(inside.height()));
    const int whole = stage + panelGap + panel;
    panels_->setMinimumWidth(columnWidthFor(0));
    splitter_->handle(1)->setEnabled(place_->fillsWidth());
    splitter_->setGeometry((width() - whole) / 2, inside.top(), whole, inside.height());
    splitter_->setSizes({stage, panel});
    placeNotice();
}

/// It covers the far player's name, leaves the clock in sight, and grows downward.
void PlaceView::placeNotice() {
    const int stage = panels_->isHidden() ? 0 : splitter_->sizes().front();
    // Buttons must not squeeze its text into a column of single words.
    const int besideButtons = std::min(stages_->width(), notice_->minimumSizeHint().width() + 24 * gridStep);
    const int room = std::max({36 * gridStep, stage - 15 * gridStep, besideButtons});
    notice_->setGeometry(splitter_->x(), splitter_->y(), room,
                         std::min(notice_->heightForWidth(room), splitter_->height()));
}

} // namespace shashki
