#pragma once

#include "widgets/language.h"

#include <QTabBar>

namespace shashki {

/// Tabs for things that are open, each with a button that closes it, and a button for another at their end.
/// It only shows what it is given, and says what the user wants.
class TabRow : public QWidget {
    Q_OBJECT

public:
    /// Both are plain text.
    struct Tab {
        QString title;
        QString toolTip;
        bool canBeClosed = true;

        bool operator==(const Tab&) const = default;
    };

    TabRow(const Words& name, QWidget* addButton);

    void setTabs(const std::vector<Tab>& tabs, int current);
    QTabBar& bar() const { return *bar_; }

signals:
    void chosen(int index);
    void closeWanted(int index);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QWidget* makeCloseButton(int index);

    QTabBar* bar_;
    std::vector<Tab> tabs_;
};

} // namespace shashki
