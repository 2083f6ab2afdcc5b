#include "shell/desk.h"

#include "widgets/divided.h"

namespace shashki {
namespace {

constexpr QMargins deskMargins(2 * gridStep, gridStep, 2 * gridStep, 2 * gridStep);
constexpr int deskGap = 2 * gridStep;
constexpr int wideWindow = 1480;

} // namespace

Desk::Desk(AppContext& context)
    : settings_(context.settings), splitter_(new QSplitter(this)), stages_(new QStackedWidget),
      panels_(new QStackedWidget), notice_(new NoticeBar(context.notices, this)) {
    splitter_->addWidget(stages_);
    splitter_->addWidget(panels_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(deskGap);
    splitter_->setObjectName("desk");
    connect(splitter_, &QSplitter::splitterMoved, this, [this] {
        settings_.set(dividerSetting(), 1.0 * panels_->width() / splitter_->width());
        placeNotice();
    });
    connect(&context.notices, &Notices::changed, this, &Desk::placeNotice);
}

void Desk::add(Place& place) {
    stages_->addWidget(&place.stage());
    panels_->addWidget(&place.panel());
}

void Desk::showPlace(Place& place) {
    place_ = &place;
    stages_->setCurrentWidget(&place.stage());
    panels_->setCurrentWidget(&place.panel());
    place.stage().setFocus();
    arrange();
}

void Desk::setBoardOnly(bool boardOnly) {
    panels_->setHidden(boardOnly);
    place_->stage().setFocus();
    arrange();
}

int Desk::columnWidthFor(int windowWidth) const {
    const int narrowest = std::max(43 * gridStep, 18 * fontMetrics().height());
    return std::clamp(windowWidth * 3 / 10, narrowest, narrowest + 12 * gridStep);
}

JsonSetting Desk::dividerSetting() const {
    return {width() >= wideWindow ? "widePanelShare" : "narrowPanelShare"};
}

int Desk::panelWidth(const QRect& inside) const {
    if (!place_->fillsWidth())
        return columnWidthFor(width());
    const int most = inside.width() - deskGap - stages_->minimumSizeHint().width();
    if (const double share = settings_.get(dividerSetting()).toDouble(); share > 0 && share < 1)
        return std::max(columnWidthFor(0), std::min(qRound(share * inside.width()), most));
    const int least = width() >= wideWindow ? TwoColumns::leastWidth + 4 * gridStep : columnWidthFor(width());
    return std::max(least, inside.width() - deskGap - place_->stage().widthForHeight(inside.height()));
}

QSize Desk::minimumSizeHint() const {
    const QSize stage = stages_->minimumSizeHint();
    const QSize inside(stage.width() + deskGap + columnWidthFor(0),
                       std::max(stage.height(), panels_->minimumSizeHint().height()));
    return inside.grownBy(deskMargins);
}

void Desk::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// A panel that has no use for the width stays with its board in the middle.
void Desk::arrange() {
    if (!place_)
        return;
    if (panels_->isHidden()) {
        splitter_->setGeometry(rect());
        placeNotice();
        return;
    }
    const QRect inside = rect().marginsRemoved(deskMargins);
    const int panel = panelWidth(inside);
    int stage = inside.width() - deskGap - panel;
    if (!place_->fillsWidth())
        stage = std::min(stage, place_->stage().widthForHeight(inside.height()));
    const int whole = stage + deskGap + panel;
    panels_->setMinimumWidth(columnWidthFor(0));
    splitter_->handle(1)->setEnabled(place_->fillsWidth());
    splitter_->setGeometry((width() - whole) / 2, inside.top(), whole, inside.height());
    splitter_->setSizes({stage, panel});
    placeNotice();
}

/// It covers the far player's name, leaves the clock in sight, and grows downward.
void Desk::placeNotice() {
    const int stage = panels_->isHidden() ? 0 : splitter_->sizes().front();
    const int room = std::max(36 * gridStep, stage - 15 * gridStep);
    notice_->setGeometry(splitter_->x(), splitter_->y(), room,
                         std::min(notice_->heightForWidth(room), splitter_->height()));
}

} // namespace shashki
