#include "shell/profile_name_dialog.h"

#include "state/profiles.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QLineEdit>

namespace shashki {

ProfileNameDialog::ProfileNameDialog(const QString& title, const QString& offered, const QStringList& taken,
                                     QWidget* parent)
    : Dialog(parent, title, tr("Save")), field_(new QLineEdit(offered)) {
    field_->setObjectName("profileName");
    field_->setMaxLength(Profiles::longestName);
    field_->setPlaceholderText(tr("Name"));
    field_->setAccessibleName(tr("Name"));
    field_->selectAll();
    QLabel* note = makeLabel();
    layOut({field_, note}, 48 * gridStep);

    const auto check = [this, taken, note] {
        const bool isTaken = taken.contains(name(), Qt::CaseInsensitive);
        note->setText(isTaken ? tr("Another player has this name.")
                              : tr("Results and training progress are kept for each player."));
        setStyleRole(note, isTaken ? "alert" : "muted");
        mainButton().setEnabled(!isTaken && !name().isEmpty());
    };
    check();
    connect(field_, &QLineEdit::textChanged, this, check);
}

QString ProfileNameDialog::name() const {
    return field_->text().simplified();
}

} // namespace shashki
