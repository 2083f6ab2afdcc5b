#include "place/variant_badge.h"

#include "widgets/actions.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {

VariantBadge::VariantBadge(QWidget* parent) : QToolButton(parent) {
    setObjectName("variant-badge");
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(makeMenu(this, [] { return tr("&Variant"); }));
    for (const Variant each : allVariants) {
        QAction* action = makeAction(
            this, {"variant-" + variantWord(each), [each] { return variantName(each); }}, [this, each] {
                refresh();
                if (each != variant_)
                    emit chosen(each);
            });
        action->setCheckable(true);
        menu()->addAction(choices_.addAction(action));
    }
    menu()->addSeparator();
    menu()->addAction(makeAction(this, {"learn-variant", [] { return tr("Learn these rules"); }},
                                 [this] { emit lessonWanted(); }));
    keepTranslated(this, [this] { refresh(); });
}

void VariantBadge::setVariant(Variant variant) {
    variant_ = variant;
    refresh();
}

void VariantBadge::refresh() {
    choices_.actions().at(static_cast<int>(variant_))->setChecked(true);
    setText(variantName(variant_));
    setToolTip(variantInBrief(variant_));
    setAccessibleDescription(toolTip());
    setStyleRole(this, variant_ == Variant::Russian ? "badge" : "litBadge");
    emit textChanged();
}

} // namespace shashki
