#include "widgets/variant_choice.h"

#include "wording/wording.h"

namespace shashki {

VariantChoice::VariantChoice(Variant chosen) {
    setObjectName("variant");
    for (const Variant each : allVariants)
        addSegment(variantName(each))->setToolTip(variantInBrief(each));
    setCurrent(static_cast<int>(chosen));
}

} // namespace shashki
