#include "review/retry_panel.h"

#include "widgets/announcement.h"
#include "widgets/controls.h"
#include "wording/line_text.h"

namespace shashki {

RetryPanel::RetryPanel(const AppContext& context, Stage& stage, StepActions& steps)
    : settings_(context.settings), stage_(stage), steps_(steps), session_(context),
      count_(makeLabel("muted")), summary_(new QWidget) {
    QWidget* exits = listCommands();
    task_ = new TaskPage(session_, buttons_, steps, settings_);
    QLabel* heading = makeLabel("heading");
    makeColumn(summary_, {makeStatusCard({heading, count_}), spareRoom});
    makeColumn(this, {{task_, 1}, {summary_, 1}, exits});

    connect(&session_, &ExerciseSession::changed, this, &RetryPanel::refresh);
    connect(&stage_, &Stage::moveEntered, this, [this](Move move) {
        if (hasTask())
            session_.attempt(move);
    });
    connect(&stage_.board(), &BoardWidget::pressedWhileLocked, this, [this] {
        if (hasTask())
            session_.resume();
    });
    keepTranslated(this, [this, heading] {
        heading->setText(tr("No more mistakes"));
        refresh();
    });
}

QWidget* RetryPanel::listCommands() {
    buttons_ = addTaskCommands(this, session_, stage_, [this] { return hasTask(); });
    const auto goOn = [this] { takeUp(index_ + 1); };
    buttons_.waysOn << addCommand(this, "next-mistake", QT_TR_NOOP("Continue"), {Qt::Key_Space})
                           .enabledIf([this] { return hasTask() && session_.isOver(); })
                           .does(goOn);
    buttons_.otherWays << addCommand(this, "show-reason", QT_TR_NOOP("Show me"))
                              .enabledIf([this] { return hasTask() && session_.takesMoves() && reason(); })
                              .does([this] {
                                  if (const std::optional<Explanation> why = reason())
                                      stage_.demonstrate(why->shown());
                              });
    CommandList exits(this);
    exits.add("leave-retry", QT_TR_NOOP("Back to the review"), {Qt::Key_Escape}).does([this] {
        emit done(error().ply);
    });
    exits.add("skip", QT_TR_NOOP("Skip"))
        .enabledIf([this] { return hasTask() && !session_.isOver(); })
        .does(goOn);
    return makeChoiceRow(exits.actions());
}

bool RetryPanel::begin(const Line& game, const Review& review, Side side, ReviewOptions options) {
    std::vector<ReviewedMove> errors = review.moves;
    std::erase_if(errors,
                  [side](const ReviewedMove& move) { return move.mover != side || !move.mattered(); });
    if (errors.empty())
        return false;
    game_ = game;
    errors_ = std::move(errors);
    solved_.clear();
    // This engine has not been through the game, so it needs longer to see as much.
    options.moveTime *= 4;
    session_.setEffort(std::move(options));
    takeUp(0);
    return true;
}

void RetryPanel::setActive(bool active) {
    isActive_ = active;
    if (active)
        refresh();
    else
        session_.abandon();
}

void RetryPanel::takeUp(std::size_t index) {
    index_ = index;
    if (index < errors_.size())
        session_.begin(exerciseOf(game_, error()));
    else
        session_.abandon();
}

std::optional<Explanation> RetryPanel::reason() const {
    const Explanation why = explain(game_.positionAt(error().ply - 1), error());
    return why.isAllowed() ? std::optional(why) : std::nullopt;
}

void RetryPanel::refresh() {
    refreshCommands(this);
    if (!isActive_)
        return;
    steps_.follow(hasTask() ? &session_.cursor() : nullptr);
    showTask(stage_.board(), session_);
    // The same position, with the move that led to it marked.
    if (session_.cursor().ply() == 0)
        stage_.board().showLine(game_.truncated(error().ply - 1));
    task_->setVisible(hasTask());
    summary_->setVisible(!hasTask());
    if (!hasTask()) {
        count_->setText(tr("You found %1 of %2.").arg(solved_.size()).arg(errors_.size()));
        announce(*this, count_->text());
        return;
    }
    if (session_.state() == ExerciseSession::State::Solved)
        solved_.insert(index_);
    const Notation notation = settings_.get(notationSetting);
    const QString played = moveLabel(session_.line().start(), error().move, notation) +
                           QString::fromLatin1(markText(markOf(error().judgement)));
    TaskStatus status = taskStatus(session_, notation);
    status.heading = tr("Mistake %1 of %2").arg(index_ + 1).arg(errors_.size());
    status.detail = (error().mover == Side::White ? tr("White played %1 here. Find a better move.")
                                                  : tr("Black played %1 here. Find a better move."))
                        .arg(played);
    const std::optional<Explanation> why = session_.lastAttempt() ? std::nullopt : reason();
    status.note = why ? describe(*why, notation) : QString();
    task_->refresh(status);
}

} // namespace shashki
