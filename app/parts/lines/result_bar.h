#pragma once

// How games ended or would end, as a bar and in words.

#include "eval/outcome_shares.h"
#include "game/game_tally.h"

#include <QRectF>
#include <QString>
#include <QWidget>

class QPainter;

namespace shashki {

/// White's wins, the draws and Black's wins side by side in the colours of the pieces, each with its share in
/// figures where they fit.
void paintResultBar(QPainter& painter, const QRectF& area, const GameTally& tally);

/// Translated.
QString resultCountsText(const GameTally& tally);

/// "Estimate for strong players: White wins 12%, draw 80%, Black wins 8%", translated. `shares` are for
/// `toMove`.
QString outcomesText(const OutcomeShares& shares, Side toMove);

/// The engine's estimate of how games would end.
class OutcomeBar : public QWidget {
    Q_OBJECT

public:
    void setShares(const OutcomeShares& shares, Side toMove);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    GameTally percents_;
};

} // namespace shashki
