#pragma once

#include "lines/live_analysis.h"
#include "state/settings.h"

#include <QMenu>

namespace shashki {

/// Chooses which moves of the position the engine analyses, without playing any.
class CandidateMenu : public QMenu {
    Q_OBJECT

public:
    CandidateMenu(LiveAnalysis& analysis, const Settings& settings, QWidget* owner);

    /// Adds to `menu` what can be done with one move.
    void offerFor(Move move, QMenu& menu);

signals:
    /// The user is about to get an answer, for which the engine has to run.
    void asked();

private:
    QAction* addChoice(QMenu& menu, const QString& text, const std::vector<Move>& moves);
    void listMoves(QMenu& menu, const std::function<void(const QString&, Move)>& add) const;
    /// The moves that are analysed, with `move` taken out or put back.
    std::vector<Move> toggled(Move move) const;

    LiveAnalysis& analysis_;
    const Settings& settings_;
};

} // namespace shashki
