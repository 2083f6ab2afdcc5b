#pragma once

#include "rules/variant.h"
#include "widgets/controls.h"

namespace shashki {

/// A row of the variants, for a dialog.
class VariantChoice : public SegmentedChoice {
public:
    explicit VariantChoice(Variant chosen);

    Variant variant() const { return static_cast<Variant>(current()); }
};

} // namespace shashki
