#include "shell/profile_menu.h"

#include "widgets/commands.h"
#include "widgets/file_dialogs.h"
#include "widgets/name_dialog.h"

namespace shashki {
namespace {

/// A menu would take an ampersand for the mark of its key.
QString menuTextOf(const Profile& profile) {
    return profile.shownName().simplified().replace('&', "&&");
}

} // namespace

ProfileMenu::ProfileMenu(Profiles& profiles, QWidget* window)
    : QMenu(window), profiles_(profiles), choices_(new QActionGroup(this)), separator_(addSeparator()) {
    addMenuCommand(this, "add-profile", QT_TR_NOOP("&Add a player…")).does([this] { askForName({}); });
    addMenuCommand(this, "rename-profile", QT_TR_NOOP("&Rename this player…")).does([this] {
        askForName(profiles_.current());
    });
    addMenuCommand(this, "remove-profile", QT_TR_NOOP("Re&move this player…"))
        .enabledIf([this] { return profiles_.all().size() > 1; })
        .does([this] { askToRemove(); });
    connect(&profiles, &Profiles::changed, this, &ProfileMenu::listProfiles);
    connect(&profiles, &Profiles::switched, this, &ProfileMenu::listProfiles);
    keepTranslated(this, [this] { listProfiles(); });
}

void ProfileMenu::listProfiles() {
    // One of them may be the sender.
    for (QAction* old : choices_->actions()) {
        choices_->removeAction(old);
        removeAction(old);
        old->deleteLater();
    }
    for (const Profile& profile : profiles_.all()) {
        QAction* choice = choices_->addAction(menuTextOf(profile));
        choice->setCheckable(true);
        choice->setChecked(profile.id == profiles_.current().id);
        connect(choice, &QAction::triggered, this, [this, id = profile.id] { profiles_.choose(id); });
        insertAction(separator_, choice);
    }
    refreshCommands(this);
    const QString name =
        fontMetrics().elidedText(menuTextOf(profiles_.current()), Qt::ElideRight, 200, Qt::TextShowMnemonic);
    setTitle(profiles_.all().size() > 1 ? tr("&Player: %1").arg(name) : tr("&Player"));
}

void ProfileMenu::askForName(const std::optional<Profile>& renamed) {
    askForPlayerName(parentWidget(), renamed ? tr("Rename the player") : tr("New player"), profiles_, renamed,
                     [this, renamed](const QString& name) {
                         if (renamed)
                             profiles_.rename(renamed->id, name);
                         else
                             profiles_.add(name);
                     });
}

void ProfileMenu::askToRemove() {
    const Profile profile = profiles_.current();
    askQuestion(
        parentWidget(),
        tr("Remove “%1”? This player's results and training progress will be deleted from this "
           "computer for good. Games in “My games”, and backups that were made before, stay as they are.")
            .arg(profile.shownName()),
        {{"remove", tr("Remove"), [this, id = profile.id] { profiles_.remove(id); }, true}});
}

} // namespace shashki
