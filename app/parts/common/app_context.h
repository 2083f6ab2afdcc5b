#pragma once

#include "common/book_shelf.h"
#include "common/my_games.h"
#include "common/notices.h"
#include "common/profiles.h"
#include "common/settings.h"
#include "common/sounds.h"
#include "tables/tables.h"

namespace shashki {

/// What all places share. It outlives them.
struct AppContext {
    /// Reads the settings from the user's folders, and puts their language and look into force.
    AppContext();

    ~AppContext() { storage.flush(); }

    Notices notices;
    Storage storage;
    Settings settings;
    Sounds sounds;
    std::shared_ptr<const Tables> tables;
    Profiles profiles;
    MyGames myGames;
    BookShelf shelf;
};

} // namespace shashki
