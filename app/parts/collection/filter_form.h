#pragma once

#include "pdn/game_search.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace shashki {

/// A field for the player, and a button that unfolds the other filters. Those count only while
/// they are in sight, so no game is ever hidden for a reason that the user cannot see.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    FilterForm();

    GameFilter filter() const;
    void clear();
    void showOnlyUnreadable();

signals:
    void changed();

private:
    QLineEdit* makeField(const char* name) const;
    QComboBox* makeChoice(const char* name, int choices) const;
    void setTexts();

    QLineEdit* player_;
    QToolButton* more_;
    QComboBox* colour_;
    QComboBox* result_;
    QLineEdit* event_;
    QLineEdit* opening_;
    QLineEdit* from_;
    QLineEdit* to_;
    QCheckBox* unreadable_;
};

} // namespace shashki
