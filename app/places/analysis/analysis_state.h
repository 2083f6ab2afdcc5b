#pragma once

#include "collection/game_tabs.h"
#include "state/stored.h"

namespace shashki {

/// All of the Analyse place that comes back after a restart.
struct AnalysisState {
    static const Codec<AnalysisState> codec;

    /// Without their undo. There is at least one.
    std::vector<GameTabs::Tab> tabs{1};
    int shown = 0;
    /// GameFiles' own.
    QJsonObject files;

    static AnalysisState of(const GameTabs& tabs, QJsonObject files);
    bool hasUnsavedEdits() const;
};

} // namespace shashki
