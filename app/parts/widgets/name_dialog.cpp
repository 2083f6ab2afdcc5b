#include "widgets/name_dialog.h"

#include "widgets/controls.h"
#include "widgets/dialog.h"
#include "widgets/language.h"

#include <QLineEdit>

namespace shashki {
namespace {

class NameDialog : public Dialog {
public:
    NameDialog(QWidget* parent, const NameRequest& request,
               const std::function<void(const QString&)>& onNamed)
        : Dialog(parent, request.title, Tr::tr("Save")) {
        auto* field = new QLineEdit(request.offered);
        field->setObjectName("name");
        field->setMaxLength(request.longest);
        field->setAccessibleName(request.title);
        field->selectAll();
        QLabel* note = makeLabel();
        layOut({field, note}, 48 * gridStep);

        const auto check = [=, this] {
            const QString name = field->text().simplified();
            const QString fault = request.faultOf && !name.isEmpty() ? request.faultOf(name) : QString();
            setTextOrHide(note, fault.isEmpty() ? request.note : fault);
            setStyleRole(note, fault.isEmpty() ? "muted" : "alert");
            mainButton().setEnabled(!request.faultOf || (fault.isEmpty() && !name.isEmpty()));
        };
        check();
        connect(field, &QLineEdit::textChanged, this, check);
        connect(this, &QDialog::accepted, this, [=] { onNamed(field->text().simplified()); });
    }
};

} // namespace

void askForName(QWidget* parent, const NameRequest& request,
                const std::function<void(const QString&)>& onNamed) {
    (new NameDialog(parent, request, onNamed))->open();
}

void askForPlayerName(QWidget* parent, const QString& title, const Profiles& profiles,
                      const std::optional<Profile>& named,
                      const std::function<void(const QString&)>& onNamed) {
    QStringList taken;
    for (const Profile& profile : profiles.all())
        if (profile != named)
            taken << profile.shownName();
    const auto faultOf = [taken](const QString& name) {
        return taken.contains(name, Qt::CaseInsensitive) ? Tr::tr("Another player has this name.")
                                                         : QString();
    };
    askForName(parent,
               {title, named ? named->name : QString(), Profiles::longestName,
                Tr::tr("Results and training progress are kept under this name."), faultOf},
               onNamed);
}

} // namespace shashki
