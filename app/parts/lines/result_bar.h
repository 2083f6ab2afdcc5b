#pragma once

// How games ended or would end, as a bar and in words.

#include "game/game_tally.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace shashki {

/// White's wins, the draws and Black's wins side by side in the colours of the pieces, each with its share in
/// figures where they fit.
void paintResultBar(QPainter& painter, const QRectF& area, const GameTally& tally);

/// Translated.
QString resultCountsText(const GameTally& tally);

} // namespace shashki
