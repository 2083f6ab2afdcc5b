#include "shell/place_links.h"

#include "analysis/analysis_place.h"
#include "play/play_place.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct PlaceLinks {
    Q_DECLARE_TR_FUNCTIONS(PlaceLinks)
};

void analysePlayedGame(MainWindow& window, bool withReview) {
    PlayPlace& play = *window.place<PlayPlace>();
    AnalysisPlace& analysis = *window.place<AnalysisPlace>();
    window.showPlace(analysis);
    analysis.analyse(play.record(), [&analysis, withReview, flipped = play.stage().board().isFlipped()] {
        analysis.stage().board().setFlipped(flipped);
        if (withReview)
            analysis.startReview();
    });
}

/// The other places have an engine or a book to ask.
void keepSeriousGamesInPlay(MainWindow& window) {
    auto* play = window.place<PlayPlace>();
    const auto follow = [&window, play] {
        window.confineTo(play->controller().game().isSerious() ? play : nullptr, [] {
            return PlaceLinks::tr("A serious game is on. The other places open again when it is over.");
        });
    };
    follow();
    QObject::connect(&play->controller(), &PlayController::changed, play, follow);
}

} // namespace

void linkPlaces(MainWindow& window, AppContext& context) {
    auto* play = window.place<PlayPlace>();
    auto* analysis = window.place<AnalysisPlace>();
    QObject::connect(play, &PlayPlace::analysisWanted, analysis,
                     [&window] { analysePlayedGame(window, false); });
    QObject::connect(play, &PlayPlace::reviewWanted, analysis,
                     [&window] { analysePlayedGame(window, true); });
    QObject::connect(analysis, &AnalysisPlace::playWanted, play, &PlayPlace::askForGameFrom);
    QObject::connect(play, &PlayPlace::startingFromPosition, analysis,
                     [&window, &context, play, analysis](const PlayedGame& replaced) {
                         if (!replaced.ending && replaced.pliesPlayed() > 0) {
                             analysis->files().keepFinishedGame(play->record());
                             context.notices.post(
                                 {PlaceLinks::tr("The game that was in progress goes into “My games”.")});
                         }
                         window.showPlace(*play);
                     });
    keepSeriousGamesInPlay(window);
}

void analyseLine(MainWindow& window, const Line& line, int ply) {
    AnalysisPlace& analysis = *window.place<AnalysisPlace>();
    const bool flipped = window.currentPlace().stage().board().isFlipped();
    window.showPlace(analysis);
    analysis.analyse({.tree = GameTree(line)}, [&analysis, ply, flipped] {
        const GameTree& tree = analysis.document().tree();
        analysis.document().goTo(ply == 0 ? NodeId::Root : tree.pathTo(tree.endOfLine())[ply - 1]);
        analysis.stage().board().setFlipped(flipped);
    });
}

void analyseFen(MainWindow& window, Notices& notices, const QString& fen) {
    AnalysisPlace& analysis = *window.place<AnalysisPlace>();
    window.showPlace(analysis);
    if (const auto position = parseFen(fen.toStdString()))
        analysis.analyse({.tree = GameTree(*position)});
    else
        notices.post({PlaceLinks::tr("The position cannot be opened. %1").arg(describe(position.error())),
                      Notice::Kind::Problem});
}

} // namespace shashki
