#pragma once

#include "common/language.h"
#include "shell/places.h"

#include <QMainWindow>

namespace shashki {

class Desk;
class TableBuilds;
class WindowMenus;

/// The one window. It shows one place at a time and knows none of them by name.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppContext& context);
    MainWindow(AppContext& context, Places places);

    Place& currentPlace() const { return *current_; }
    void showPlace(Place& place);
    /// Shows `place`, and answers each wish for another with the notice `why`. Null lifts that.
    void confineTo(Place* place, const Words& why = {});
    /// Puts commands of one place into the menu of the others too.
    void offerEverywhere(Menu menu, const QList<QAction*>& actions);
    /// Puts a command at the top of the Help menu.
    void offerHelp(QAction* action);

    /// Builds the four-piece endgame tables in the background, unless they are there and sound.
    void buildBasicTables();
    void showTablesDialog();
    TableBuilds& tableBuilds() const { return *tableBuilds_; }

    /// The place of that type; null if there is none.
    template <typename Wanted>
    Wanted* place() const {
        for (const auto& candidate : places_)
            if (auto* found = dynamic_cast<Wanted*>(candidate.get()))
                return found;
        return nullptr;
    }

signals:
    void placeChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPlaceActions();
    void addTables();
    void restoreSize();

    AppContext& context_;
    WindowMenus* menus_;
    Desk* desk_;
    TableBuilds* tableBuilds_ = nullptr;
    Places places_;
    Place* current_ = nullptr;
    /// Set while the window is confined to the current place.
    Words whyConfined_;
};

} // namespace shashki
