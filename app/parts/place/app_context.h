#pragma once

#include "library/book_shelf.h"
#include "library/library.h"
#include "library/my_games.h"
#include "library/repertoires.h"
#include "state/background_work.h"
#include "state/notices.h"
#include "state/profiles.h"
#include "state/settings.h"
#include "tables/tables.h"
#include "widgets/sounds.h"

namespace shashki {

class AnalysisStore;
class DeepQueue;

/// What all places share. It outlives them.
struct AppContext {
    /// Reads the settings from the user's folders, and puts their language and look into force.
    AppContext();

    ~AppContext();

    /// Blocks until all that waits to be written has been tried, and gives the files that still lack changes.
    QStringList flush();

    Notices notices;
    BackgroundWork work;
    Storage storage;
    Settings settings;
    Sounds sounds;
    std::shared_ptr<const Tables> tables;
    std::shared_ptr<AnalysisStore> analysis;
    Profiles profiles;
    BookShelf shelf;
    Library library;
    MyGames myGames;
    Repertoires repertoires{notices, profiles, library};
    std::unique_ptr<DeepQueue> deep;
};

} // namespace shashki
