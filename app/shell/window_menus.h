#pragma once

#include "common/settings.h"
#include "place/place.h"

#include <QMenuBar>

namespace shashki {

/// The menu bar: the commands of the place that is shown, then those that all places share.
class WindowMenus : public QMenuBar {
    Q_OBJECT

public:
    explicit WindowMenus(Settings& settings);

    /// Adds a command that is there in every place.
    void addShared(Menu menu, QAction* action) { shared_[menu] << action; }
    /// Adds a group of them above the others. A place that lists one itself decides where it stands.
    void prependShared(Menu menu, const QList<QAction*>& actions) {
        shared_[menu] = actions + QList<QAction*>{nullptr} + shared_[menu];
    }
    void prependHelp(QAction* action) { help_->insertAction(help_->actions().constFirst(), action); }
    void showFor(Place& place);

signals:
    void quitWanted();

private:
    QList<QAction*> makeViewActions(Settings& settings);
    void addHelpMenu();
    void showMessage(const QString& title, const QString& text);

    Place* place_ = nullptr;
    QMap<Menu, QMenu*> menus_;
    QMenu* help_ = nullptr;
    /// Null is a separator.
    QMap<Menu, QList<QAction*>> shared_;
};

} // namespace shashki
