#pragma once

#include "collection/game_browser.h"
#include "collection/list_commands.h"
#include "widgets/tab_row.h"

#include <QStackedWidget>

namespace shashki {

/// The card with a tab for each open base, the progress of work on them, or how to open one.
class BasesPanel : public QFrame {
    Q_OBJECT

public:
    /// The actions are shown as buttons while nothing is open, and under the tabs' plus.
    BasesPanel(AppContext& context, GameFinder& finder, GameTabs& tabs, const QList<QAction*>& openActions);

    GameBrowser& browser() { return *browser_; }
    BatchReview& batch() { return commands_->batch(); }

private:
    QWidget* makeLoadingRow();
    QWidget* makeReviewRow();
    QMenu* makeEncodingMenu();
    /// Empty for the tab of all bases.
    QString pathOfTab(int index) const;
    void refresh();

    Library& library_;
    GameFinder& finder_;
    QStackedWidget* pages_;
    TabRow* tabs_ = nullptr;
    GameBrowser* browser_ = nullptr;
    ListCommands* commands_ = nullptr;
};

} // namespace shashki
