#include "review/review_panel.h"

#include "common/actions.h"
#include "common/controls.h"
#include "common/theme.h"
#include "review/review_words.h"
#include "wording/wording.h"

#include <QGridLayout>

namespace shashki {

ReviewPanel::ReviewPanel(GameDocument& document, GameReview& review, const Settings& settings)
    : document_(document), review_(review), settings_(settings),
      graph_(new ChanceGraph(document, review, settings)), message_(makeLabel()), table_(new QWidget) {
    setStyleRole(this, "card");
    QAction* start =
        makeAction(this, {"start-review", [] { return tr("Review the game"); }}, [this] { review_.start(); });
    startRow_ = makeChoiceRow({start}, start);
    stopRow_ = makeChoiceRow(
        {makeAction(this, {"stop-review", [] { return tr("Stop"); }}, [this] { review_.stop(); })});
    message_->setIndent(gridStep / 2);
    message_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    message_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

    auto* grid = new QGridLayout(table_);
    grid->setContentsMargins(gridStep / 2, 0, 0, 0);
    grid->setSpacing(gridStep / 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    addHeadings(*grid);
    for (const Side side : bothSides)
        addAccount(*grid, side);

    makeColumn(this, {{graph_, 1}, message_, table_, startRow_, stopRow_}, gridStep / 2,
               evenMargins(gridStep));

    connect(&document_, &GameDocument::changed, this, &ReviewPanel::refresh);
    connect(&review_, &GameReview::changed, this, &ReviewPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void ReviewPanel::addHeadings(QGridLayout& grid) {
    QLabel* accuracy = makeLabel("muted");
    keepTranslated(accuracy, [accuracy] { accuracy->setText(tr("Accuracy")); });
    grid.addWidget(accuracy, 0, 1, Qt::AlignCenter);
    int column = 2;
    for (const Judgement error : errors) {
        QLabel* sign = makeLabel("muted");
        sign->setText(QString::fromStdString(std::string(markText(markOf(error)))));
        keepTranslated(sign, [sign, error] { sign->setToolTip(judgementName(error)); });
        grid.addWidget(sign, 0, column++, Qt::AlignCenter);
    }
}

void ReviewPanel::addAccount(QGridLayout& grid, Side side) {
    const int row = 1 + static_cast<int>(side);
    const QString suffix = side == Side::White ? "-white" : "-black";
    Account& account = accounts_[side];
    QLabel* name = makeLabel();
    keepTranslated(name, [name, side] { name->setText(sideName(side)); });
    grid.addWidget(name, row, 0);
    account.accuracy = makeLabel("heading");
    account.accuracy->setObjectName("accuracy" + suffix);
    grid.addWidget(account.accuracy, row, 1, Qt::AlignCenter);
    for (std::size_t index = 0; index < errors.size(); ++index) {
        QToolButton* count = account.counts[index] = makeToolButton(nullptr, Qt::ToolButtonTextOnly);
        const Judgement error = errors[index];
        count->setFixedWidth(7 * gridStep / 2);
        keepTranslated(
            count, [count, error] { count->setToolTip(tr("%1: go to the next").arg(judgementName(error))); });
        connect(count, &QToolButton::clicked, this, [this, side, error] { goToNext(side, error); });
        grid.addWidget(count, row, 2 + static_cast<int>(index));
    }
    const Words text = [side] {
        return side == Side::White ? tr("Retry White's mistakes") : tr("Retry Black's mistakes");
    };
    account.retry = makeAction(this, {"retry" + suffix, text, {}, [] { return tr("Retry"); }},
                               [this, side] { emit retryWanted(side); });
    QToolButton* retry = makeToolButton(account.retry, Qt::ToolButtonTextOnly);
    setStyleRole(retry, "button");
    grid.addWidget(retry, row, 2 + static_cast<int>(errors.size()));
}

void ReviewPanel::goToNext(Side side, Judgement judgement) {
    std::vector<int> plies;
    for (const ReviewedMove& move : review_.review().moves)
        if (move.mover == side && move.judgement == judgement)
            plies.push_back(move.ply);
    const auto later = std::ranges::upper_bound(plies, document_.tree().ply(document_.current()));
    if (!plies.empty())
        document_.goTo(review_.mainLine()[(later == plies.end() ? plies.front() : *later) - 1]);
}

QString ReviewPanel::message() const {
    if (review_.mainLine().empty())
        return tr("There is nothing to review yet. Enter a game, paste one, or open a file.");
    if (const ReviewedMove* verdict = review_.verdictOn(document_.current()))
        return verdictSentence(document_.tree(), document_.current(), *verdict,
                               settings_.get(notationSetting));
    if (review_.isRunning())
        return tr("Judging the moves: %1 of %2.")
            .arg(review_.review().moves.size())
            .arg(review_.mainLine().size());
    if (review_.review().moves.empty())
        return tr("The engine judges each move of the game, and adds a better line where there was one.");
    return tr("Click the graph or a move of the game to see how it was judged.");
}

void ReviewPanel::refresh() {
    const Review& review = review_.review();
    const bool begun = review_.isRunning() || !review.moves.empty();
    graph_->setVisible(begun);
    table_->setVisible(begun);
    startRow_->setVisible(!review_.isRunning() && !review_.isComplete());
    stopRow_->setVisible(review_.isRunning());
    message_->setText(message());
    for (const Side side : bothSides) {
        const Account& account = accounts_[side];
        account.accuracy->setText(QString::number(qRound(review.accuracy(side))) + '%');
        int total = 0;
        for (std::size_t index = 0; index < errors.size(); ++index) {
            const int count = review.count(side, errors[index]);
            account.counts[index]->setText(QString::number(count));
            account.counts[index]->setEnabled(count > 0);
            total += count;
        }
        account.retry->setEnabled(total > 0 && !review_.isRunning());
    }
}

} // namespace shashki
