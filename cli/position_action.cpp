#include "cli/position_action.h"

#include "cli/rulings.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QRegularExpression>

namespace shashki {

void PositionAction::declare(Options& options) {
    options.text("--fen", "FEN", fen_, "The position, as in W:Wa1,Kc3:Bb6 (default: the start)");
    options.text("--moves", "MOVES", moves_, "Moves played from it, as in \"c3-d4 b6-a5\"");
    declareVariant(options, variant_);
}

ExitStatus PositionAction::run(Console& console) {
    const Position start =
        fen_ ? orFail(parseFen(fen_->toStdString(), variant_), "--fen") : Position::start(variant_);

    // Move numbers are passed over, so that a line can be pasted from a game.
    static const QRegularExpression moveNumber(R"((^| )\d*\.+)");
    const auto line = parseLine(start, moves_.simplified().replace(moveNumber, " "));
    if (!line)
        return console.fail(QString("--moves, ply %1: ").arg(line.error().ply) + describe(line.error().move));
    return runFrom(*line, console);
}

} // namespace shashki
