#pragma once

#include "rules/variant.h"

#include <span>
#include <string_view>

namespace shashki {

/// The search's constants. Margins are in points of Score, and depths in plies.
struct SearchTuning {
    /// The values that won their matches. With spreads, one set serves all variants.
    static SearchTuning tuned(Variant variant, bool withSpreads);

    int aspirationWindow;

    /// A quiet position is not searched if its estimate lies so many hundredths of its spread above the
    /// window, or below it, with one ply left. Each further ply asks for more.
    int fallMargin = 0;
    int fallMarginPerPly = 0;
    int riseMargin = 0;
    int riseMarginPerPly = 0;
    /// Spreads are shares of the point, and say too little where the window lies further from level than
    /// this. At 0 they are not used.
    int spreadReach = 0;

    /// Without spreads, a quiet position this far above beta, for each ply left, is not searched.
    int standMargin;
    int standDepth;

    /// A search of `probePercent` of the depth that beats beta by the margin is believed.
    int probeDepth;
    int probePercent;
    int probeMargin;
    int probeMarginPerPly;

    /// Late moves lose base + factor x ln(depth) x ln(move number), in hundredths of a ply.
    int reductionBase;
    int reductionFactor;

    /// These are in quarters of a ply. A late move is reduced by less on the best line, and if it offers a
    /// piece.
    int principalRelief = 4;
    int offerRelief = 0;
    /// A position is searched deeper if there is a choice of captures, or one is threatened.
    int captureExtension = 0;
    int threatExtension = 0;
    /// A position of three plies or more is searched less deeply if no earlier iteration thought it worth
    /// keeping.
    int strangerReduction = 0;

    /// The depth that a look into seven or eight pieces has to spare, in hundredths of a ply for each piece
    /// past four.
    int tableDepthPercent = 200;

    bool operator==(const SearchTuning&) const = default;
};

/// A constant as a match can set it.
struct TuningName {
    std::string_view name;
    int SearchTuning::*value;
    /// The values that keep the search sound.
    int least;
    int most;
};

std::span<const TuningName> tuningNames();

} // namespace shashki
