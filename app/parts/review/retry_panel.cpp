#include "review/retry_panel.h"

#include "coach/explanation.h"
#include "widgets/announcement.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

using RetryState = RetrySession::State;

} // namespace

RetryPanel::RetryPanel(RetrySession& session, Stage& stage, const Settings& settings)
    : session_(session), stage_(stage), settings_(settings), heading_(makeLabel("heading")),
      task_(makeLabel("muted")), feedback_(makeLabel()) {
    QAction* reveal = addCommand(this, "reveal", QT_TR_NOOP("Answer")).does([this] { session_.reveal(); });
    QAction* skip = addCommand(this, "skip", QT_TR_NOOP("Skip")).does([this] { session_.next(); });
    QAction* next = addCommand(this, "next-mistake", QT_TR_NOOP("Continue"), {Qt::Key_Space}).does([this] {
        session_.next();
    });
    QAction* leave =
        addCommand(this, "leave-retry", QT_TR_NOOP("Back to the review"), {Qt::Key_Escape}).does([this] {
            emit done();
        });
    show_ = addCommand(this, "show-reason", QT_TR_NOOP("Show me")).does([this] {
        stage_.demonstrate(reason().second);
    });
    whileLooking_ = makeCommandRow({show_, reveal, skip});
    whenAnswered_ = makeChoiceRow({show_, next}, next);
    feedback_->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);

    QFrame* card = makeCard({heading_, task_, feedback_, whileLooking_, whenAnswered_}, gridStep,
                            {2 * gridStep, 3 * gridStep / 2, 2 * gridStep, 2 * gridStep});
    makeColumn(this, {card, makeChoiceRow({leave}), spareRoom});

    connect(&session_, &RetrySession::changed, this, &RetryPanel::refresh);
    connect(&stage_, &Stage::moveEntered, this, [this](Move move) {
        if (active_)
            session_.attempt(move);
    });
    keepTranslated(this, [this] { refresh(); });
}

void RetryPanel::setActive(bool active) {
    active_ = active;
    if (!active)
        session_.end();
    refresh();
}

QString RetryPanel::label(Move move) const {
    return moveLabel(session_.before().position(), move, settings_.get(notationSetting));
}

QString RetryPanel::task() const {
    if (session_.state() == RetryState::Finished)
        return tr("You found %1 of %2.").arg(session_.solved()).arg(session_.total());
    const ReviewedMove& error = session_.error();
    const QString played = label(error.move) + QString::fromLatin1(markText(markOf(error.judgement)));
    return (error.mover == Side::White ? tr("White played %1 here. Find a better move.")
                                       : tr("Black played %1 here. Find a better move."))
        .arg(played);
}

QString RetryPanel::feedback() const {
    const ReviewedMove& answer = session_.answer();
    const auto about = [&](const QString& sentence) {
        return sentence.arg(label(answer.move), scoreText(answer.score, answer.mover));
    };
    switch (session_.state()) {
    case RetryState::Checking: return tr("Checking…");
    case RetryState::Missed:
        return about(answer.move == session_.error().move ? tr("%1 is the move of the game (%2).")
                                                          : tr("%1 is not good enough (%2)."));
    case RetryState::Solved:
        return about(answer.judgement == Judgement::Best ? tr("Yes, %1 is the best move (%2).")
                                                         : tr("Yes, %1 is a good move (%2)."));
    case RetryState::Revealed: return about(tr("The best move is %1 (%2)."));
    default: return {};
    }
}

std::pair<QString, Line> RetryPanel::reason() const {
    const Position before = session_.before().position();
    if (session_.isAnswered()) {
        const ScoredLine& best = session_.answer().best;
        if (const std::optional<Tactic> tactic = tacticAfter(session_.before(), best.moves);
            tactic && best.moves.front() == session_.answer().move)
            return {describeChance(*tactic), tactic->line};
    } else if (session_.takesMoves()) {
        // To say what was missed would be to give the answer.
        const Explanation why =
            explain(before, session_.state() == RetryState::Missed ? session_.answer() : session_.error());
        if (why.kind == Explanation::Kind::Allows)
            return {describe(why, settings_.get(notationSetting)), why.shown()};
    }
    return {QString(), Line()};
}

void RetryPanel::refresh() {
    if (!active_)
        return;
    const RetryState state = session_.state();
    const bool finished = state == RetryState::Finished;
    heading_->setText(finished ? tr("No more mistakes")
                               : tr("Mistake %1 of %2").arg(session_.number()).arg(session_.total()));
    task_->setText(task());
    const QString why = reason().first;
    feedback_->setText(withUnbrokenMoves((feedback() + ' ' + why).trimmed()));
    show_->setEnabled(!why.isEmpty());
    feedback_->setHidden(finished);
    setStyleRole(feedback_, state == RetryState::Missed ? "alert" : "");
    whileLooking_->setHidden(session_.isAnswered() || finished);
    whenAnswered_->setHidden(!session_.isAnswered());
    announce(*this, (state == RetryState::Looking || finished ? task_ : feedback_)->text());
    showOnBoard();
}

void RetryPanel::showOnBoard() {
    Line line = session_.before();
    const bool showsAnswer = !session_.takesMoves() && session_.state() != RetryState::Finished;
    if (showsAnswer)
        line.push(session_.answer().move);
    BoardMarks marks;
    if (session_.takesMoves())
        marks.arrows.push_back(Arrow::along(line.position(), session_.error().move, markColour::red, 0.7));
    else if (session_.isAnswered())
        marks.squares.push_back({session_.answer().move.to(), markColour::green});
    stage_.board().showLine(line);
    stage_.board().setInteractive(session_.takesMoves());
    stage_.board().setMarks(marks);
}

} // namespace shashki
