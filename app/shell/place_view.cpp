#include "shell/place_view.h"

#include "widgets/two_columns.h"

#include <QMenuBar>

namespace shashki {
namespace {

constexpr QMargins placeMargins(2 * gridStep, gridStep, 2 * gridStep, 2 * gridStep);
constexpr int panelGap = 2 * gridStep;
constexpr int wideWindow = 1340;

} // namespace

PlaceView::PlaceView(AppContext& context, QMainWindow& window)
    : settings_(context.settings), window_(window), splitter_(new QSplitter(this)),
      stages_(new QStackedWidget), panels_(new QStackedWidget),
      notice_(new NoticeBar(context.notices, &window)) {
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
    // The language and the sign of work change what the menu bar has free.
    connect(&context.settings, &Settings::changed, this, &PlaceView::placeNotice, Qt::QueuedConnection);
    connect(&context.work, &BackgroundWork::changed, this, &PlaceView::placeNotice, Qt::QueuedConnection);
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

/// In the free middle of the menu bar, where nothing has to move for it. One that does not fit there takes
/// the top of the panel.
void PlaceView::placeNotice() {
    const auto* menus = qobject_cast<const QMenuBar*>(window_.menuWidget());
    int taken = 0;
    if (place_ && !notice_->isHidden() && menus && menus->cornerWidget()) {
        const QRect free(
            QPoint(menus->actionGeometry(menus->actions().constLast()).right() + 2 * gridStep, 2),
            QPoint(menus->cornerWidget()->x() - gridStep, menus->height() + gridStep / 2));
        QRect room(panels_->mapTo(&window_, QPoint()), panels_->size());
        if (panels_->isHidden())
            room = {gridStep, gridStep, columnWidthFor(0), height()};
        else if (free.width() >= 30 * gridStep && notice_->fitTo(free.width()) <= free.height())
            room = free;
        if (room != free) {
            room.setHeight(std::min(notice_->fitTo(room.width()), room.height()));
            taken = std::min(room.height() + gridStep,
                             std::max(0, panels_->height() - place_->panel().minimumSizeHint().height()));
        }
        notice_->setGeometry(room);
        notice_->raise();
    }
    panels_->setContentsMargins(0, taken, 0, 0);
}

} // namespace shashki
