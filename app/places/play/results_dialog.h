#pragma once

#include "play/level_results.h"

#include <QDialog>

namespace shashki {

/// One person's wins, draws and losses at each level, and the level to play next.
class ResultsDialog : public QDialog {
    Q_OBJECT

public:
    ResultsDialog(const Profile& player, const LevelResults& results, QWidget* parent);

private:
    static QWidget* makeTable(const LevelResults& results);
};

} // namespace shashki
