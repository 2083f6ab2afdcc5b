#include "shell/places.h"

#include "analysis/analysis_place.h"
#include "books/books_place.h"
#include "play/play_place.h"
#include "training/training_place.h"

namespace shashki {

Places makePlaces(AppContext& context) {
    Places places;
    places.push_back(std::make_unique<PlayPlace>(context));
    places.push_back(std::make_unique<AnalysisPlace>(context));
    places.push_back(std::make_unique<BooksPlace>(context));
    places.push_back(std::make_unique<TrainingPlace>(context));
    return places;
}

} // namespace shashki
