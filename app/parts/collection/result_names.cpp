#include "collection/result_names.h"

#include "notation/move_signs.h"
#include "widgets/language.h"
#include "widgets/long_text.h"

namespace shashki {

QString resultName(GameResult result) {
    switch (result) {
    case GameResult::WhiteWins: return Tr::tr("White won");
    case GameResult::BlackWins: return Tr::tr("Black won");
    case GameResult::Draw: return Tr::tr("Draw");
    case GameResult::BothLose: return Tr::tr("Both lost");
    case GameResult::Unfinished: break;
    }
    return Tr::tr("No result");
}

QString gameCaption(const BaseGame& game) {
    const QString players = joinNonEmpty({game.player(Side::White), game.player(Side::Black)}, " – ");
    return joinNonEmpty({players, game.summary().date().text(), resultSign(game.summary().result)}, ", ");
}

} // namespace shashki
