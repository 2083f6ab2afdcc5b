#include "place_links.h"

#include "analysis_place.h"
#include "play_place.h"
#include "played_record.h"
#include "wording.h"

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
    analysis.analyse(recordOf(play.controller().game()),
                     [&analysis, withReview, flipped = play.stage().board().isFlipped()] {
                         analysis.stage().board().setFlipped(flipped);
                         if (withReview)
                             analysis.startReview();
                     });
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
                         if (!replaced.ending && replaced.line.plies() > 0) {
                             analysis->files().keepFinishedGame(recordOf(replaced));
                             context.notices.post(
                                 {PlaceLinks::tr("The game that was in progress goes into “My games”.")});
                         }
                         window.showPlace(*play);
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
