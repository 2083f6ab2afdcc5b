#pragma once

#include "analysis/analysis_place.h"
#include "books/books_place.h"
#include "play/play_place.h"
#include "training/training_place.h"

namespace shashki {

struct Places {
    explicit Places(AppContext& context)
        : play(context), analysis(context), books(context), training(context) {}

    /// In the order of the switcher. The first is shown at the first start.
    QList<Place*> all() { return {&play, &analysis, &books, &training}; }

    PlayPlace play;
    AnalysisPlace analysis;
    BooksPlace books;
    TrainingPlace training;
};

} // namespace shashki
