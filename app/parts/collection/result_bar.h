#pragma once

// How the games with one move ended, as a bar and in words.

#include <QRectF>
#include <QString>

#include <array>

class QPainter;

namespace shashki {

/// White's wins, the draws and Black's wins.
using ResultCounts = std::array<int, 3>;

/// The three side by side in the colours of the pieces, each with its share in figures where they fit.
void paintResultBar(QPainter& painter, const QRectF& area, const ResultCounts& counts);

/// Translated.
QString resultCountsText(const ResultCounts& counts);

} // namespace shashki
