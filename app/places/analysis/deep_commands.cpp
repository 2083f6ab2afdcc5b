// The commands of AnalysisPlace for deep analysis, and for what is kept of all analysis.

#include "analysis/analysis_place.h"
#include "analysis/deep_dialogs.h"
#include "analysis/game_words.h"
#include "widgets/file_dialogs.h"

#include <QLocale>

namespace shashki {
namespace {

std::optional<NodeId> nodeAtEndOf(const Line& line, const GameTree& tree) {
    std::optional<NodeId> node = tree.start() == line.start() ? std::optional(NodeId::Root) : std::nullopt;
    for (const Move move : line.moves())
        node = node ? tree.child(*node, move) : node;
    return node;
}

} // namespace

void AnalysisPlace::listDeepCommands() {
    CommandList& engine = menus_.engine;
    engine.addSeparator();
    engine.add("analyse-deeply", QT_TR_NOOP("Analyse &deeply…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D})
        .inGroup(&gameActions_)
        .does([this] {
            (new DeepRequestDialog(*context_.deep, document_,
                                   tabName(tabs_, tabs_.shownIndex(), context_.shelf.books()),
                                   context_.settings.get(notationSetting), stage_))
                ->open();
        });
    engine.add("deep-analyses", QT_TR_NOOP("Deep analy&ses…")).does([this] { showDeepQueue({}); });
    engine.add("kept-analysis", QT_TR_NOOP("&Kept analysis…")).does([this] { offerToClearAnalysis(); });

    connect(context_.deep.get(), &DeepQueue::sightWanted, this, [this] { showDeepQueue({}); });
    connect(context_.deep.get(), &DeepQueue::failed, this, [this] {
        context_.notices.postProblem(tr("There is not enough memory for the deep analysis."));
    });
    connect(context_.deep.get(), &DeepQueue::ended, this, [this](const DeepRequest& request) {
        engine_->restart();
        context_.notices.post({.text = tr("The deep analysis of “%1” has ended.").arg(request.title) + ' ' +
                                       summaryOf(request, context_.settings.get(notationSetting)),
                               .offer = tr("Show"),
                               .onAccepted = [this, id = request.id] { showDeepQueue(id); }});
    });
}

void AnalysisPlace::showDeepQueue(const QString& chosenId) {
    // A serious game keeps this place shut, and the verdicts with it.
    emit wanted(wish::Show());
    if (!stage_->isVisible())
        return;
    auto* dialog =
        new DeepQueueDialog(*context_.deep, chosenId, context_.settings.get(notationSetting), stage_);
    connect(dialog, &DeepQueueDialog::positionWanted, this, [this](const GameRecord& game, const Line& line) {
        setMode(Mode::Game);
        if (!nodeAtEndOf(line, document_.tree()))
            analyse({game});
        if (const std::optional<NodeId> node = nodeAtEndOf(line, document_.tree()))
            document_.goTo(*node);
    });
    dialog->open();
}

void AnalysisPlace::offerToClearAnalysis() {
    const auto clear = [this] {
        storeWorker_.queue([store = context_.analysis](const Task& /*task*/) { return store->clear(); },
                           [this](bool isCleared) {
                               if (isCleared)
                                   context_.notices.post({tr("The kept analysis has been cleared.")});
                               engine_->restart();
                           });
    };
    storeWorker_.replace(
        [store = context_.analysis](const Task& /*task*/) { return store->size(); },
        [this, clear](const AnalysisStore::Size& size) {
            const QLocale locale;
            askQuestion(
                stage_,
                tr("Kept analysis\n\nPositions with scores: %1\nProofs: %2\nOn disk: %3\n\nClearing it "
                   "leaves your games, their comments and your book as they are.")
                    .arg(locale.toString(size.positions), locale.toString(size.proofs),
                         locale.formattedDataSize(size.bytes, 1, QLocale::DataSizeTraditionalFormat)),
                {{"clear-analysis", tr("Clear it"), clear, true}});
        });
}

} // namespace shashki
