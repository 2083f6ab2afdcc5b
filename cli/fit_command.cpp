#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/input_files.h"
#include "cli/output_values.h"
#include "cli/text_table.h"
#include "learning/chance_fit.h"

namespace shashki {
namespace {

void compareWithHeldOut(Console& console, const OutcomeCurve& curve, const ChanceFit& heldOut) {
    TextTable table({{"Lead from", Align::Right},
                     {"Held out", Align::Right},
                     {"Foretold", Align::Right},
                     {"Real", Align::Right}});
    constexpr std::array leads{0, 15, 30, 50, 70, 100, 150, Score::maxEstimate().value() + 1};
    for (std::size_t band = 0; band + 1 < leads.size(); ++band) {
        const auto found = heldOut.compare(curve, Score(leads[band]), Score(leads[band + 1]));
        if (found.positions == 0)
            continue;
        table.addRow({QString::number(leads[band]), withCommas(static_cast<qint64>(found.positions)),
                      sharesText(found.foretold), sharesText(found.real)});
        console.printJson({{"lead", leads[band]},
                           {"positions", found.positions},
                           {"foretold", sharesJson(found.foretold)},
                           {"real", sharesJson(found.real)}});
    }
    console.print(table.text());
}

ExitStatus runFit(CommandLine& options) {
    QStringList files;
    Variant variant = Variant::Russian;
    options.texts("SAMPLES", {}, files, "Files written by selfplay").required = true;
    declareVariant(options, variant);
    Console& console = options.read();

    constexpr int checkedEvery = 4;
    ChanceFit fitted;
    ChanceFit heldOut;
    std::uint64_t games = 0;
    const auto addGame = [&](auto game) { (++games % checkedEvery == 0 ? heldOut : fitted).addGame(game); };
    readSamples(files, variant, addGame);
    if (games < checkedEvery)
        return console.fail("There are too few games to hold any out. Let selfplay run for longer.");

    const OutcomeCurve curve = fitted.bestCurve();
    const int scale = fitted.bestScale();
    console.print(QString("%1 games fit a win-chance scale of %2, and this curve of wins:\n"
                          "with %3 pieces, middle %4 and spread %5; with %6, middle %7 and spread %8.\n")
                      .arg(withCommas(games))
                      .arg(scale)
                      .arg(OutcomeCurve::fewPieces)
                      .arg(curve.middleWithFew)
                      .arg(curve.spreadWithFew)
                      .arg(OutcomeCurve::manyPieces)
                      .arg(curve.middleWithMany)
                      .arg(curve.spreadWithMany));
    compareWithHeldOut(console, curve, heldOut);
    console.printJson({{"games", static_cast<qint64>(games)},
                       {"scale", scale},
                       {"middle", QJsonArray{curve.middleWithFew, curve.middleWithMany}},
                       {"spread", QJsonArray{curve.spreadWithFew, curve.spreadWithMany}}});
    return ExitStatus::Done;
}

} // namespace

Command fitCommand() {
    return {.name = "fit",
            .summary = "Fit the shares of wins, draws and losses to self-play results",
            .example = "fit deep.samples",
            .details = "Every fourth game is held out, to compare the fitted shares with the real ones.",
            .run = runFit};
}

} // namespace shashki
