#pragma once

#include "library/library.h"
#include "preparation/player_search.h"

#include <map>

namespace shashki {

/// The opponent whose page was open last, which comes back at the next start.
struct OpponentChoice {
    static OpponentChoice from(const Settings& settings);
    void keepIn(Settings& settings) const;

    /// With the spellings that were joined to that name, or it to another, before.
    void setName(const QString& name);
    /// `spelling` is a whole name, which is to count as his or not.
    void join(const QString& spelling, bool isHis);

    PlayerFilter filter;
    Side colour = Side::Black;
    /// The filters whose spellings the user has chosen, by their names.
    std::map<QString, PlayerFilter> spelt;
};

void listFields(Fields& fields, OpponentChoice& choice);

/// Those whose games are known by now.
std::vector<SharedGames> gamesOfBases(const Library& library);

} // namespace shashki
