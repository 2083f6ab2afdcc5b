#include "review/review_panel.h"

#include "coach/review_story.h"
#include "place/review_effort.h"
#include "review/review_words.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QGridLayout>

namespace shashki {

ReviewPanel::ReviewPanel(GameDocument& document, GameReview& review, Settings& settings)
    : document_(document), review_(review), settings_(settings),
      graph_(new ChanceGraph(document, review, settings)), message_(new NoteView(3)), table_(new QWidget),
      effort_(new SegmentedChoice), button_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)) {
    setStyleRole(this, "card");
    listCommands();
    effort_->setObjectName("review-effort");
    for (const ReviewEffort effort : allReviewEfforts) {
        QAbstractButton* segment = effort_->addSegment();
        keepTranslated(segment, [segment, effort] {
            constexpr int usualPlies = 60;
            segment->setText(effortName(effort));
            segment->setToolTip(tr("A game of 30 moves takes %1").arg(reviewTimeText(effort, usualPlies)));
        });
    }
    connect(effort_, &SegmentedChoice::currentChanged, this,
            [&settings](int index) { settings.set(reviewEffortSetting, allReviewEfforts[index]); });
    button_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    message_->widget()->setContentsMargins(gridStep / 2, 0, 0, 0);
    message_->setMinimumHeight(3 * fontMetrics().lineSpacing() + 2);

    auto* grid = new QGridLayout(table_);
    grid->setContentsMargins(gridStep / 2, 0, 0, 0);
    grid->setHorizontalSpacing(gridStep / 4);
    grid->setVerticalSpacing(gridStep / 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    addHeadings(*grid);
    for (const Side side : bothSides)
        addAccount(*grid, side);

    makeColumn(
        this, {{graph_, 1}, {message_, 1}, ways_, table_, makeRow(nullptr, {effort_, button_}, gridStep / 2)},
        gridStep / 2, evenMargins(gridStep));

    connect(&document_, &GameDocument::changed, this, &ReviewPanel::refresh);
    connect(&review_, &GameReview::changed, this, &ReviewPanel::refresh);
    connect(&review_, &GameReview::progressed, this, [this] { message_->setText(message()); });
    connect(&review_, &GameReview::completed, this, &ReviewPanel::openAtTurningPoint);
    settings.watch(reviewEffortSetting, this, [this](ReviewEffort effort) {
        effort_->setCurrent(static_cast<int>(effort));
        review_.setOptions(reviewOptionsFor(effort));
        refresh();
    });
    keepTranslated(this, [this] { refresh(); });
}

void ReviewPanel::listCommands() {
    runs_.add("start-review", QT_TR_NOOP("Review the game"))
        .enabledIf([this] { return !review_.isRunning() && !review_.isComplete(); })
        .does([this] { review_.start(); });
    runs_.add("review-again", QT_TR_NOOP("Review again"))
        .enabledIf([this] { return hasVerdicts() && review_.isComplete(); })
        .does([this] { review_.startAgain(); });
    runs_.add("stop-review", QT_TR_NOOP("Stop"))
        .enabledIf([this] { return review_.isRunning(); })
        .does([this] { review_.stop(); });

    const auto isError = [](const ReviewedMove& move) { return isBlamed(move.judgement); };
    CommandList ways(this);
    ways.add("show-me", QT_TR_NOOP("Show me"))
        .enabledIf([this] { return explanation().has_value(); })
        .does([this] {
            if (const std::optional<Explanation> why = explanation())
                emit showWanted(why->shown());
        });
    ways.add("next-error", QT_TR_NOOP("Next mistake"), {Qt::Key_F8})
        .enabledIf([this, isError] { return std::ranges::any_of(review_.review().moves, isError); })
        .does([this, isError] { goToNext(isError); });
    ways_ = makeCommandRow(ways.actions());
}

void ReviewPanel::addHeadings(QGridLayout& grid) {
    grid.addWidget(makeLabel("muted", [] { return tr("Accuracy"); }), 0, 1, Qt::AlignCenter);
    int column = 2;
    for (const Judgement error : errors) {
        QLabel* sign = makeLabel("muted", QString::fromLatin1(markText(markOf(error))));
        keepTranslated(sign, [sign, error] { sign->setToolTip(judgementName(error)); });
        grid.addWidget(sign, 0, column++, Qt::AlignCenter);
    }
}

void ReviewPanel::addAccount(QGridLayout& grid, Side side) {
    const int row = 1 + static_cast<int>(side);
    const QString suffix = side == Side::White ? "-white" : "-black";
    Account& account = accounts_[side];
    grid.addWidget(makeLabel("", [side] { return sideName(side); }), row, 0);
    account.accuracy = makeLabel("heading");
    account.accuracy->setObjectName("accuracy" + suffix);
    grid.addWidget(account.accuracy, row, 1, Qt::AlignCenter);
    for (std::size_t index = 0; index < errors.size(); ++index) {
        QToolButton* count = account.counts[index] = makeToolButton(nullptr, Qt::ToolButtonTextOnly);
        const Judgement error = errors[index];
        count->setFixedWidth(11 * gridStep / 4);
        keepTranslated(
            count, [count, error] { count->setToolTip(tr("%1: go to the next").arg(judgementName(error))); });
        connect(count, &QToolButton::clicked, this, [this, side, error] {
            goToNext([=](const ReviewedMove& move) { return move.mover == side && move.judgement == error; });
        });
        grid.addWidget(count, row, 2 + static_cast<int>(index));
    }
    const Words text = [side] {
        return side == Side::White ? tr("Retry White's mistakes") : tr("Retry Black's mistakes");
    };
    const auto isOwnError = [side](const ReviewedMove& move) {
        return move.mover == side && move.mattered();
    };
    QAction* action =
        addCommand(this, "retry" + suffix, text)
            .shortly(QT_TR_NOOP("Find the best move"))
            .enabledIf([this, isOwnError] {
                return !review_.isRunning() && std::ranges::any_of(review_.review().moves, isOwnError);
            })
            .does([this, side] { emit retryWanted(side); });
    grid.addWidget(makeTextButton(action), row, 2 + static_cast<int>(errors.size()));
}

void ReviewPanel::goToNext(const std::function<bool(const ReviewedMove&)>& fits) {
    std::vector<int> plies;
    for (const ReviewedMove& move : review_.review().moves)
        if (fits(move))
            plies.push_back(move.ply);
    const auto later = std::ranges::upper_bound(plies, document_.tree().ply(document_.current()));
    if (!plies.empty())
        document_.goTo(review_.mainLine()[(later == plies.end() ? plies.front() : *later) - 1]);
}

/// Whoever has begun to look through the game meanwhile is left where they are.
void ReviewPanel::openAtTurningPoint() {
    const ReviewedMove* turn = turningPoint(review_.review());
    if (std::exchange(begunAt_, std::nullopt) == document_.current() && turn)
        document_.goTo(review_.mainLine()[turn->ply - 1]);
    storyAt_ = document_.current();
    refresh();
}

std::optional<Explanation> ReviewPanel::explanation() const {
    const ReviewedMove* verdict = review_.verdictOn(document_.current());
    return verdict ? explanationOf(document_.tree(), document_.current(), *verdict) : std::nullopt;
}

QString ReviewPanel::message() const {
    if (review_.mainLine().empty())
        return tr("There is nothing to review yet. Enter a game, paste one, or open a file.");
    if (const ReviewProgress& progress = review_.progress(); review_.isRunning())
        return progress.isFirstLook
                   ? tr("Looking at position %1 of %2.").arg(progress.done).arg(progress.total)
                   : tr("Looking closer at the doubtful moves: search %1 of %2.")
                         .arg(progress.done)
                         .arg(progress.total);
    const GameTree& tree = document_.tree();
    const Notation notation = settings_.get(notationSetting);
    const ReviewedMove* verdict = review_.verdictOn(document_.current());
    if (review_.isComplete() && (document_.current() == NodeId::Root || storyAt_))
        return storyOf(document_.record().tree.mainLine(), review_.review(), notation,
                       tree.firstMoveNumber());
    if (verdict)
        return verdictSentence(tree, document_.current(), *verdict, notation);
    if (review_.review().moves.empty())
        return tr("The engine judges each move, and shows where there was better.");
    return tr("Click the graph or a move of the game to see how it was judged.");
}

void ReviewPanel::refresh() {
    const Review& review = review_.review();
    const bool begun = hasVerdicts();
    if (review_.isRunning() && !begunAt_)
        begunAt_ = document_.current();
    else if (!review_.isRunning() && !review_.isComplete())
        begunAt_.reset();
    if (storyAt_ != document_.current())
        storyAt_.reset();
    graph_->setVisible(begun);
    ways_->setVisible(begun);
    table_->setVisible(begun);
    refreshCommands(this);
    QAction* run = firstEnabled(runs_.actions());
    showActionOn(button_, run ? run : runs_.actions().front());
    setStyleRole(button_, begun ? "button" : "primary");
    effort_->setEnabled(!review_.isRunning());
    setSizePolicy(QSizePolicy::Preferred, begun ? QSizePolicy::Preferred : QSizePolicy::Maximum);
    message_->setText(withUnbrokenMoves(message()));
    for (const Side side : bothSides) {
        const Account& account = accounts_[side];
        account.accuracy->setText(QString::number(qRound(review.accuracy(side))) + '%');
        for (std::size_t index = 0; index < errors.size(); ++index) {
            const int count = review.count(side, errors[index]);
            account.counts[index]->setText(QString::number(count));
            account.counts[index]->setEnabled(count > 0);
        }
    }
}

} // namespace shashki
