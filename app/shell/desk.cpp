#include "shell/desk.h"

#include "common/language.h"
#include "common/layouts.h"
#include "common/theme.h"
#include "place/stage.h"

namespace shashki {
namespace {

constexpr QMargins deskMargins(2 * gridStep, gridStep, 2 * gridStep, 2 * gridStep);
constexpr int deskGap = 3 * gridStep;

} // namespace

Desk::Desk()
    : stages_(new QStackedWidget(this)), column_(new QWidget(this)), switcher_(new SegmentedChoice),
      panels_(new QStackedWidget) {
    makeColumn(column_, {switcher_, {panels_, 1}});
    switcher_->setObjectName("places");
    switcher_->setMinimumHeight(5 * gridStep);
    connect(switcher_, &SegmentedChoice::currentChanged, this, &Desk::chosen);
}

void Desk::add(Place& place) {
    stages_->addWidget(&place.stage());
    panels_->addWidget(&place.panel());
    QAbstractButton* button = switcher_->addSegment();
    keepTranslated(&place, [button, &place] { button->setText(place.title()); });
}

void Desk::setCurrent(int index) {
    switcher_->setCurrent(index);
    stages_->setCurrentIndex(index);
    panels_->setCurrentIndex(index);
    stages_->currentWidget()->setFocus();
    arrange();
}

int Desk::columnWidthFor(int windowWidth) const {
    const int narrowest = std::max(43 * gridStep, 18 * fontMetrics().height());
    return std::clamp(windowWidth * 3 / 10, narrowest, narrowest + 12 * gridStep);
}

QSize Desk::minimumSizeHint() const {
    const QSize stage = stages_->minimumSizeHint();
    const QSize inside(stage.width() + deskGap + columnWidthFor(0),
                       std::max(stage.height(), column_->minimumSizeHint().height()));
    return inside.grownBy(deskMargins);
}

void Desk::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// In a wide window the two stay together in the middle.
void Desk::arrange() {
    const auto* stage = qobject_cast<Stage*>(stages_->currentWidget());
    if (!stage)
        return;
    const QRect inside = rect().marginsRemoved(deskMargins);
    const int columnWidth = columnWidthFor(width());
    const int stageWidth =
        std::min(inside.width() - deskGap - columnWidth, stage->widthForHeight(inside.height()));
    const int left = (width() - stageWidth - deskGap - columnWidth) / 2;
    stages_->setGeometry(left, inside.top(), stageWidth, inside.height());
    column_->setGeometry(left + stageWidth + deskGap, inside.top(), columnWidth, inside.height());
}

} // namespace shashki
