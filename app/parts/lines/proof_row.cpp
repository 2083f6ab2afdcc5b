#include "lines/proof_row.h"

#include "rules/move_generator.h"
#include "widgets/controls.h"
#include "widgets/language.h"
#include "widgets/theme.h"
#include "wording/proof_wording.h"

namespace shashki {

ProofRow::ProofRow(AppContext& context, const LiveAnalysis& analysis)
    : analysis_(analysis), proof_(context.tables, context.analysis), sign_(new VerdictSign),
      verdict_(makeLabel()), note_(makeOneLineLabel("muted")), invitation_(makeOneLineLabel()) {
    QAction* prove = commands_.add("prove", QT_TR_NOOP("Try to pro&ve the result"))
                         .shortly(QT_TR_NOOP("Prove"))
                         .visibleIf([this] { return proof_.canInsist() && proof_.bounds().isEmpty(); })
                         .does([this] { proof_.insist(); });
    QAction* walk =
        commands_.add("walk-proof", QT_TR_NOOP("Play against the proo&f"))
            .shortly(QT_TR_NOOP("Try it"))
            .visibleIf([this] { return walk_ || (!proof_.bounds().isEmpty() && hasMove(proof_.position())); })
            .checkedIf([this] { return walk_.has_value(); })
            .does([this] { toggleWalk(); });
    verdict_->setObjectName("proof");
    verdict_->setWordWrap(false);
    QBoxLayout* row = makeRow(nullptr, {sign_, verdict_, {note_, 1}}, gridStep / 2);
    makeColumn(this, {row, invitation_}, 0, {gridStep / 2, 0, 0, 0});
    for (QAction* action : {prove, walk}) {
        QToolButton* button = makeTextButton(action, "link");
        button->setVisible(action->isVisible());
        connect(action, &QAction::changed, button,
                [button, action] { button->setVisible(action->isVisible()); });
        row->addWidget(button);
        setMinimumHeight(button->sizeHint().height());
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(600));
    connect(&pause_, &QTimer::timeout, this, &ProofRow::answerIfDue);
    connect(&analysis, &LiveAnalysis::changed, this, &ProofRow::followAnalysis);
    connect(&proof_, &LiveProof::changed, this, &ProofRow::refresh);
    connect(&proof_, &LiveProof::changed, this, &ProofRow::answerIfDue, Qt::QueuedConnection);
    keepTranslated(this, [this] { refresh(); });
}

OutcomeShares ProofRow::withinProof(OutcomeShares shares) const {
    if (proof_.bounds().atLeast > TableResult::Loss)
        shares.draw += std::exchange(shares.loss, 0);
    if (proof_.bounds().atMost < TableResult::Win)
        shares.draw += std::exchange(shares.win, 0);
    return shares;
}

void ProofRow::hideEvent(QHideEvent* /*event*/) {
    walk_.reset();
    refresh();
}

void ProofRow::followAnalysis() {
    if (const Line& line = analysis_.line(); line != line_) {
        const bool isOneMoveOn = line.plies() == line_.plies() + 1 && line.truncated(line_.plies()) == line_;
        // The user may take moves back to try others. Any other step leaves the proof.
        if (!isOneMoveOn && (line.plies() > line_.plies() || line_.truncated(line.plies()) != line))
            walk_.reset();
        line_ = line;
        owesAnswer_ = walk_ && isOneMoveOn && line.position().toMove() == walk_->side;
        pause_.start();
        proof_.setPosition(line.position());
    }
    if (walk_ || analysis_.score().value_or(Score()).isDecisive())
        proof_.insist();
    refresh();
}

/// In a draw the user takes the side that is to move.
void ProofRow::toggleWalk() {
    const ResultBounds& bounds = proof_.bounds();
    const Side toMove = proof_.position().toMove();
    if (walk_ || !isVisible())
        walk_.reset();
    else if (bounds.atMost < TableResult::Win)
        walk_ = {opponent(toMove), reversed(bounds.atMost)};
    else
        walk_ = {toMove, bounds.atLeast};
    owesAnswer_ = walk_ && walk_->side == toMove;
    refresh();

    answerIfDue();
}

void ProofRow::answerIfDue() {
    const ResultBounds& bounds = proof_.bounds();
    if (!walk_ || !owesAnswer_ || pause_.isActive() || bounds.atLeast < walk_->result || !bounds.move)
        return;
    owesAnswer_ = false;
    // A proof ends at the tables. Their moves only keep a win, and it is the engine that makes headway.
    const Evaluation& evaluation = analysis_.evaluation();
    const bool engineLeads = evaluation.fromTables && bounds.atLeast == TableResult::Win && isWonInPlay() &&
                             evaluation.position == proof_.position() &&
                             evaluation.search.score().isDecisive();
    emit answered(engineLeads ? evaluation.search.best().value_or(*bounds.move) : *bounds.move);
}

/// The prover knows nothing of the move counts, and the search obeys them.
bool ProofRow::isWonInPlay() const {
    const Score score = analysis_.score().value_or(Score());
    return score.isDecisive() && (score > Score::draw()) == (proof_.bounds().atLeast == TableResult::Win);
}

QString ProofRow::invitation() const {
    if (!walk_ || !hasMove(proof_.position()))
        return {};
    return walk_->side == Side::Black ? tr("Try any move for White: the proof answers")
                                      : tr("Try any move for Black: the proof answers");
}

QString ProofRow::note() const {
    if (proof_.lacksMemory())
        return tr("needs a larger hash");
    return proof_.isProving() && !proof_.bounds().isExact() ? tr("proving…") : QString();
}

void ProofRow::refresh() {
    const bool isProven = !proof_.bounds().isEmpty();
    sign_->setTone(isProven ? Tone::Good : Tone::Plain);
    setStyleRole(verdict_, isProven ? "strong" : "muted");
    verdict_->setText(provenText(proof_.bounds(), proof_.position().toMove(), isWonInPlay()));
    note_->setText(note().isEmpty() ? QString() : "· " + note());
    setTextOrHide(invitation_, invitation());
    refreshCommands(this);
}

} // namespace shashki
