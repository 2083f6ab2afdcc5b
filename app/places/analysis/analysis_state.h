#pragma once

#include "coach/review.h"
#include "game/game_record.h"

#include <QJsonObject>

namespace shashki {

/// All of the Analyse place that comes back after a restart.
struct AnalysisState {

    GameRecord game;
    NodeId current = NodeId::Root;
    /// The game as it was opened or last saved.
    GameRecord saved;
    Review review;
    bool flipped = false;
    /// GameFiles' own.
    QJsonObject files;

    bool hasUnsavedEdits() const { return game != saved; }
};

QJsonObject toJson(const AnalysisState& state);

/// Nothing if the game cannot be read. Whatever else is unsound falls back to a default.
std::optional<AnalysisState> analysisStateFromJson(const QJsonObject& json);

} // namespace shashki
