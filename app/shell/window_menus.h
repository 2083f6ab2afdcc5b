#pragma once

#include "place/place.h"
#include "shell/manual_window.h"

#include <QMenuBar>

namespace shashki {

class MainWindow;

/// The menu bar: the commands of the place that is shown, then those that all places share.
class WindowMenus : public QMenuBar {
    Q_OBJECT

public:
    WindowMenus(MainWindow& window, AppContext& context);

    void showFor(const Place& place);
    void setPlayersOffered(bool offered) { players_->setEnabled(offered); }

private:
    void listGameCommands(AppContext& context);
    void listViewCommands(Settings& settings);
    void listHelpCommands();
    void showMessage(const QString& title, const QString& text);

    MainWindow& window_;
    /// Each menu, with the list that fills it.
    std::vector<std::pair<QMenu*, CommandList MenuCommands::*>> menus_;
    QAction* players_ = nullptr;
    /// A place that lists one of them itself decides where it stands.
    MenuCommands shared_{this};
    std::unique_ptr<ManualWindow> manual_;
};

} // namespace shashki
