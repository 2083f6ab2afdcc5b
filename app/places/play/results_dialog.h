#pragma once

#include "play/player_games.h"
#include "widgets/dialog.h"

class QLabel;
class QTableWidget;

namespace shashki {

/// One person's wins, draws and losses at each level of each variant, and the level to play next.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    ResultsDialog(const Profile& player, const PlayerGames& games, Variant shown, QWidget* parent);

private:
    void prepareTable();
    void showResults(const LevelResults& results);

    QLabel* next_;
    QTableWidget* table_;
};

} // namespace shashki
