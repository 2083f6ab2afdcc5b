#include "places.h"

#include "play_place.h"

namespace shashki {

Places makePlaces(AppContext& context) {
    Places places;
    places.push_back(std::make_unique<PlayPlace>(context));
    return places;
}

} // namespace shashki
