#include "collection/result_names.h"

#include "notation/move_signs.h"
#include "widgets/long_text.h"

#include <QCoreApplication>

namespace shashki {

QString resultName(GameResult result) {
    switch (result) {
    case GameResult::WhiteWins: return QCoreApplication::translate("ResultName", "White won");
    case GameResult::BlackWins: return QCoreApplication::translate("ResultName", "Black won");
    case GameResult::Draw: return QCoreApplication::translate("ResultName", "Draw");
    case GameResult::BothLose: return QCoreApplication::translate("ResultName", "Both lost");
    case GameResult::Unfinished: break;
    }
    return QCoreApplication::translate("ResultName", "No result");
}

QString gameCaption(const BaseGame& game) {
    const QString players = joinNonEmpty({game.player(Side::White), game.player(Side::Black)}, " – ");
    return joinNonEmpty({players, game.summary().date().text(), resultSign(game.summary().result)}, ", ");
}

} // namespace shashki
