#pragma once

#include "collection/collection_browser.h"

#include <QMenu>
#include <QStackedWidget>

namespace shashki {

/// The card that shows the open collection, the progress of opening one, or how to open one.
class CollectionPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions are shown as buttons while nothing is open, and in the card's menu.
    CollectionPanel(CollectionController& controller, Settings& settings, const QList<QAction*>& openActions);

    CollectionBrowser& browser() { return *browser_; }

signals:
    void shown();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeLoadingPage();
    QWidget* makeBrowserPage(const QList<QAction*>& openActions);
    QMenu* makeEncodingMenu();
    void refresh();

    CollectionController& controller_;
    QStackedWidget* pages_;
    QLabel* loadingText_;
    QLabel* title_;
    CollectionBrowser* browser_;
};

} // namespace shashki
