#include "shell/share_links.h"

#include "analysis/analysis_place.h"
#include "common/actions.h"
#include "place/board_settings.h"
#include "play/play_place.h"
#include "share/picture_menu.h"
#include "share/printing.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct ShareLinks {
    Q_DECLARE_TR_FUNCTIONS(ShareLinks)
};

/// Nothing in a place that has no game to print.
std::optional<GameRecord> gameOf(Place& place) {
    if (auto* play = qobject_cast<PlayPlace*>(&place))
        return play->record();
    if (auto* analysis = qobject_cast<AnalysisPlace*>(&place))
        return analysis->document().record();
    return std::nullopt;
}

} // namespace

void linkSharing(MainWindow& window, AppContext& context) {
    const auto shownBoard = [&window]() -> BoardWidget& { return window.currentPlace().stage().board(); };
    const ActionSpec spec{
        "print-game", [] { return ShareLinks::tr("Print or save as PD&F…"); }, {Qt::CTRL | Qt::Key_P}};
    QAction* print = makeAction(&window, spec, [&window, &context, shownBoard] {
        if (const std::optional<GameRecord> game = gameOf(window.currentPlace()))
            offerGamePrintout(
                &window, *game,
                {.notation = context.settings.get(notationSetting), .flipped = shownBoard().isFlipped()});
    });
    const auto followPlace = [&window, print] {
        print->setVisible(gameOf(window.currentPlace()).has_value());
    };
    QObject::connect(&window, &MainWindow::placeChanged, print, followPlace);
    followPlace();
    window.offerEverywhere(Menu::Game, {makePictureMenu(&window, context, shownBoard)->menuAction(), print});
}

} // namespace shashki
