#include "place/variant_badge.h"

#include "widgets/commands.h"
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
        addMenuCommand(menu(), "variant-" + variantWord(each), [each] { return variantName(each); })
            .checkedIf([this, each] { return each == variant_; })
            .inGroup(&choices_)
            .does([this, each] {
                refresh();
                if (each != variant_)
                    emit chosen(each);
            });
    }
    menu()->addSeparator();
    addMenuCommand(menu(), "learn-variant", [] { return tr("Learn these rules"); }).does([this] {
        emit lessonWanted();
    });
    keepTranslated(this, [this] { refresh(); });
}

void VariantBadge::setVariant(Variant variant) {
    variant_ = variant;
    refresh();
}

void VariantBadge::refresh() {
    refreshCommands(menu());
    setText(variantName(variant_));
    setToolTip(variantInBrief(variant_));
    setAccessibleDescription(toolTip());
    setStyleRole(this, variant_ == Variant::Russian ? "badge" : "litBadge");
    emit textChanged();
}

} // namespace shashki
