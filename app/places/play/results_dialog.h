#pragma once

#include "common/dialog.h"
#include "play/level_results.h"

namespace shashki {

/// One person's wins, draws and losses at each level, and the level to play next.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    ResultsDialog(const Profile& player, const LevelResults& results, QWidget* parent);

private:
    static QWidget* makeTable(const LevelResults& results);
};

} // namespace shashki
