#pragma once

#include "common/app_context.h"
#include "place/place.h"

namespace shashki {

using Places = std::vector<std::unique_ptr<Place>>;

/// The window's places, in the order of the switcher. The first is shown at the first start.
Places makePlaces(AppContext& context);

} // namespace shashki
