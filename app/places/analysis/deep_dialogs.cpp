#include "analysis/deep_dialogs.h"

#include "place/clock_words.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

/// "After 12. c3-d4".
QString placeOfNode(const GameTree& tree, NodeId node, Notation notation) {
    if (node == NodeId::Root)
        return DeepQueueDialog::tr("First position");
    return DeepQueueDialog::tr("After %1")
        .arg(numberedMoves(tree.position(tree.parent(node)), std::array{tree.move(node)}, notation,
                           tree.moveNumber(node))
                 .constFirst());
}

} // namespace

DeepRequestDialog::DeepRequestDialog(DeepQueue& queue, const GameDocument& document, QString name,
                                     Notation notation, QWidget* parent)
    : Dialog(parent, tr("Analyse deeply"), tr("Start")), game_(document.record()),
      lineSoFar_(document.lineSoFar()), name_(std::move(name)), notation_(notation),
      scope_(new SegmentedChoice({tr("This position"), tr("The game"), tr("With variations")})),
      time_(makeComboBox()) {
    constexpr int night = 8 * 60;
    for (const int minutes : {1, 5, 15, 30})
        time_->addItem(tr("%n minute(s)", nullptr, minutes), minutes);
    for (const int hours : {1, 3})
        time_->addItem(tr("%n hour(s)", nullptr, hours), 60 * hours);
    time_->addItem(tr("Overnight: 8 hours"), night);
    time_->setCurrentIndex(1);
    time_->setAccessibleName(tr("For how long"));
    scope_->setCurrent(request().roots().empty() ? 1 : 0);

    QLabel* count = makeLabel("muted");
    const auto showCount = [this, count] {
        const auto roots = static_cast<int>(request().roots().size());
        count->setText(roots == 0
                           ? tr("There is no move to analyse.")
                           : tr("%Ln position(s), with the lines that matter from there.", nullptr, roots));
        mainButton().setEnabled(roots > 0);
    };
    layOut(
        {makeLabel("strong", tr("What")), scope_, count, makeLabel("strong", tr("For how long")), time_,
         makeLabel("muted", tr("It works in the background, goes on at the next start if you quit, and tells "
                               "you what has changed. Keep the computer from going to sleep."))},
        56 * gridStep);
    showCount();
    connect(scope_, &SegmentedChoice::currentChanged, this, showCount);
    connect(this, &QDialog::accepted, this, [this, &queue] { queue.add(request()); });
}

DeepRequest DeepRequestDialog::request() const {
    DeepRequest made{.title = name_,
                     .game = game_,
                     .scope = static_cast<DeepRequest::Scope>(std::max(0, scope_->current())),
                     .allowed = std::chrono::minutes(time_->currentData().toInt())};
    if (made.scope == DeepRequest::Scope::Position) {
        GameTree& tree = made.game.tree = GameTree(lineSoFar_);
        tree.setFirstMoveNumber(game_.tree.firstMoveNumber());
        made.game.result = GameResult::Unfinished;
        if (lineSoFar_.plies() > 0)
            made.title += " · " + placeOfNode(tree, tree.endOfLine(), notation_);
    }
    return made;
}

DeepQueueDialog::DeepQueueDialog(DeepQueue& queue, QString chosenId, Notation notation, QWidget* parent)
    : Dialog(parent, tr("Deep analyses")), queue_(queue), chosenId_(std::move(chosenId)), notation_(notation),
      requests_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)), summary_(makeLabel()),
      changes_(new ChoiceList(ChoiceList::Pick::ByClick)), end_(new QPushButton) {
    requests_->setObjectName("requests");
    requests_->setAccessibleName(windowTitle());
    requests_->setEmptyText(tr("Nothing is queued. Choose Engine > Analyse deeply."));
    requests_->setFixedHeight(20 * gridStep);
    summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    changes_->setObjectName("changes");
    changes_->setAccessibleName(tr("Verdicts"));
    changes_->setFixedHeight(26 * gridStep);
    end_->setAutoDefault(false);
    auto* buttons = new QWidget;
    makeRow(buttons, {end_, spareRoom});
    layOut({makeCard({requests_}), summary_, makeCard({changes_})}, 76 * gridStep, buttons);

    connect(&queue, &DeepQueue::changed, this, &DeepQueueDialog::refresh);
    connect(requests_, &ChoiceList::chosen, this, [this](int index) {
        chosenId_ = queue_.requests()[index].id;
        refresh();
    });
    connect(end_, &QPushButton::clicked, this, [this] {
        const QString id = chosenId_;
        if (const DeepRequest* request = queue_.find(id))
            isUnderWay(*request) ? queue_.stop(id) : queue_.remove(id);
    });
    connect(changes_, &ChoiceList::picked, this, [this](int root) {
        if (const DeepRequest* request = queue_.find(chosenId_))
            emit positionWanted(request->game, request->game.tree.lineTo(request->roots()[root]));
        accept();
    });
    refresh();
}

void DeepQueueDialog::refresh() {
    const std::vector<DeepRequest>& all = queue_.requests();
    if (!queue_.find(chosenId_) && !all.empty())
        chosenId_ = queue_.running() ? queue_.running()->id : all.back().id;
    const DeepRequest* chosen = queue_.find(chosenId_);
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(all.size());
    for (const DeepRequest& request : all)
        choices.push_back({.title = request.title,
                           .detail = stateOf(request),
                           .done = request.stage == DeepRequest::Stage::Ended});
    requests_->setChoices(choices);
    requests_->setChosen(chosen ? static_cast<int>(chosen - all.data()) : -1);
    end_->setEnabled(chosen != nullptr);
    end_->setText(chosen && isUnderWay(*chosen) ? tr("Stop") : tr("Remove"));
    showChanges(chosen);
}

bool DeepQueueDialog::isUnderWay(const DeepRequest& request) const {
    return request.stage != DeepRequest::Stage::Ended &&
           (&request == queue_.running() || !request.findings.empty());
}

QString DeepQueueDialog::stateOf(const DeepRequest& request) const {
    if (request.stage == DeepRequest::Stage::Ended)
        return tr("Ended after %1").arg(clockReading(request.used));
    if (&request != queue_.running())
        return tr("Waiting");
    if (request.scope == DeepRequest::Scope::Book)
        return tr("Deepening: %1%").arg(queue_.percentDone());
    return request.stage == DeepRequest::Stage::Ending
               ? tr("Summing up…")
               : tr("Analysing: %1 left").arg(clockReading(request.allowed - request.used));
}

void DeepQueueDialog::showChanges(const DeepRequest* request) {
    const bool hasEnded = request && request->stage == DeepRequest::Stage::Ended;
    // The queue changes every second, and a tree may have thousands of verdicts.
    if (hasEnded && listedId_ == request->id)
        return;
    listedId_ = hasEnded ? request->id : QString();
    summary_->setText(hasEnded ? summaryOf(*request, notation_) : QString());
    changes_->setEmptyText(request && !hasEnded ? tr("What has changed is listed here when it ends")
                                                : QString());
    std::vector<ChoiceList::Choice> choices;
    const std::vector<NodeId> roots = hasEnded ? request->roots() : std::vector<NodeId>();
    for (const DeepFinding& finding : hasEnded ? request->findings : std::vector<DeepFinding>()) {
        const QString former =
            finding.isChanged ? verdictWords(finding.before, notation_) + "  →  " : QString();
        choices.push_back({.group = finding.isChanged ? tr("Changed") : tr("As before"),
                           .title = placeOfNode(request->game.tree, roots[finding.root], notation_),
                           .detail = former + verdictWords(finding.after.value_or(finding.before), notation_),
                           .id = finding.root});
    }
    std::stable_partition(
        choices.begin(), choices.end(),
        [changed = tr("Changed")](const ChoiceList::Choice& each) { return each.group == changed; });
    changes_->setChoices(choices);
}

} // namespace shashki
