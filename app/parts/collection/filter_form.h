#pragma once

#include "bases/game_search.h"
#include "state/settings.h"
#include "widgets/language.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace shashki {

/// A field for the player, a search by structure, and a button that unfolds the other filters. Those count
/// only while they are in sight, so no game is ever hidden for a reason that the user cannot see.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    explicit FilterForm(Settings& settings);

    /// Takes up the filters of the last run, and keeps these for the next.
    void remember();
    GameFilter filter() const;
    /// It clears the other filters.
    void showOnlyUnreadable(bool only);
    /// A structure can be begun from it.
    void setBoard(const Position& position) { board_ = position; }
    void askForStructure();

signals:
    void changed();

private:
    QLineEdit* makeField(const char* name, const Words& prompt) const;
    QComboBox* makeChoice(const char* name, const Words& title,
                          const std::function<QStringList()>& choices) const;
    void setStructure(const std::optional<PositionQuery>& query);
    void showSpecial();

    Settings& settings_;
    Position board_;
    std::optional<PositionQuery> structure_;
    /// Comes back in the dialog, also after it has been dropped.
    PositionQuery lastStructure_;
    QLineEdit* player_;
    QToolButton* more_;
    QComboBox* colour_;
    QComboBox* result_;
    QComboBox* variant_;
    QLineEdit* event_;
    QLineEdit* opening_;
    QLineEdit* from_;
    QLineEdit* to_;
    bool onlyUnreadable_ = false;
    /// Names a filter that has no field, while that is on.
    QFrame* specialRow_;
    QLabel* specialText_;
};

} // namespace shashki
