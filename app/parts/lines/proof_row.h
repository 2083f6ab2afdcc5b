#pragma once

#include "eval/outcome_shares.h"
#include "lines/live_analysis.h"
#include "lines/live_proof.h"
#include "place/app_context.h"
#include "place/verdict_sign.h"
#include "widgets/commands.h"

#include <QLabel>
#include <QTimer>

namespace shashki {

/// The line of the engine panel that says whether its verdict is proven or an estimate. It also lets the user
/// walk a proof: the user moves for one side, and the proof answers for the other.
class ProofRow : public QWidget {
    Q_OBJECT

public:
    ProofRow(AppContext& context, const LiveAnalysis& analysis);

    LiveProof& proof() { return proof_; }
    /// For the Engine menu.
    QList<QAction*> menuActions() const { return commands_.actions(); }

    bool isDrawn() const { return proof_.bounds().isExact() && proof_.bounds().atLeast == TableResult::Draw; }
    /// `shares` of the side to move, with the results that are ruled out counted as draws.
    OutcomeShares withinProof(OutcomeShares shares) const;

signals:
    /// The proof's answer, to be played at the end of the analysed line.
    void answered(shashki::Move move);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// What the proof that is being walked promises, and to whom.
    struct Walk {
        Side side;
        TableResult result;
    };

    void followAnalysis();
    void toggleWalk();
    void answerIfDue();
    bool isWonInPlay() const;
    QString invitation() const;
    QString note() const;
    void refresh();

    const LiveAnalysis& analysis_;
    LiveProof proof_;
    Line line_;
    std::optional<Walk> walk_;
    bool owesAnswer_ = false;
    /// Lets the user's move be seen, and the prover find out whether it has lost.
    QTimer pause_;
    CommandList commands_{this};
    VerdictSign* sign_;
    QLabel* verdict_;
    QLabel* note_;
    QLabel* invitation_;
};

} // namespace shashki
