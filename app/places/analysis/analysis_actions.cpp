#include "analysis/analysis_actions.h"

#include "analysis/analysis_place.h"
#include "common/actions.h"
#include "pdn/pdn_writer.h"
#include "rules/fen.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {

AnalysisActions::AnalysisActions(AnalysisPlace& place) {
    const auto copy = [](const std::string& text) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    };
    newAnalysis = makeAction(this,
                             {"new-analysis",
                              [] { return tr("&New analysis"); },
                              {Qt::CTRL | Qt::Key_N},
                              [] { return tr("New"); }},
                             [&place] { place.analyse({}); });
    setUp = makeAction(
        this, {"set-up", [] { return tr("Set &up a position…"); }, {Qt::Key_E}, [] { return tr("Set up"); }},
        [&place] { place.setUpPosition(); });
    playFromHere = makeAction(
        this,
        {"play-from-here", [] { return tr("&Play from here…"); }, {}, [] { return tr("Play from here"); }},
        [&place] { emit place.playWanted(place.document().position()); });
    review = makeAction(
        this, {"review", [] { return tr("Re&view the game"); }, {Qt::Key_R}, [] { return tr("Review"); }},
        [&place] { place.startReview(); });
    retry = makeAction(this, {"retry", [] { return tr("Re&try my mistakes"); }}, [&place] {
        place.retry(place.stage().board().isFlipped() ? Side::Black : Side::White);
    });
    saveExercise = makeAction(this, {"save-exercise", [] { return tr("Save as e&xercise…"); }},
                              [&place] { emit place.exerciseWanted(); });
    copyPosition =
        makeAction(this, {"copy-fen", [] { return tr("&Copy the position (FEN)"); }, {Qt::CTRL | Qt::Key_C}},
                   [&place, copy] { copy(toFen(place.stage().board().position())); });
    copyGame = makeAction(
        this, {"copy-pdn", [] { return tr("Copy the &game (PDN)"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
        [&place, copy] { copy(writePdn(place.namedRecord())); });
    paste = makeAction(this, {"paste", [] { return tr("&Paste"); }, {Qt::CTRL | Qt::Key_V}},
                       [&place] { place.paste(QGuiApplication::clipboard()->text()); });
}

} // namespace shashki
