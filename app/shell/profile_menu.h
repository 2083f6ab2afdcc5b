#pragma once

#include "state/profiles.h"

#include <QMenu>

namespace shashki {

/// Lists the people who share the computer, and adds, renames and removes them.
class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(Profiles& profiles, QWidget* window);

private:
    void listProfiles();
    /// `renamed` is nothing for a new profile.
    void askForName(const std::optional<Profile>& renamed);
    void askToRemove();

    Profiles& profiles_;
    QActionGroup* choices_;
    QAction* separator_;
};

} // namespace shashki
