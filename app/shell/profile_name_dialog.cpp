#include "shell/profile_name_dialog.h"

#include "common/controls.h"
#include "common/profiles.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace shashki {

ProfileNameDialog::ProfileNameDialog(const QString& offered, const QStringList& taken, QWidget* parent)
    : QDialog(parent), field_(new QLineEdit(offered)) {
    field_->setObjectName("profileName");
    field_->setMaxLength(Profiles::longestName);
    field_->setPlaceholderText(tr("Name"));
    field_->setAccessibleName(tr("Name"));
    field_->selectAll();
    QLabel* note = makeLabel();
    auto* buttons = new QDialogButtonBox;
    QPushButton* save = buttons->addButton(tr("Save"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * gridStep, 3 * gridStep, 3 * gridStep, 3 * gridStep);
    column->setSpacing(3 * gridStep / 2);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(48 * gridStep);
    column->addWidget(field_);
    column->addWidget(note);
    column->addWidget(buttons);
    save->setDefault(true);

    const auto check = [this, taken, note, save] {
        const bool isTaken = taken.contains(name(), Qt::CaseInsensitive);
        note->setText(isTaken ? tr("Another player has this name.")
                              : tr("Results and training progress are kept for each player."));
        setStyleRole(note, isTaken ? "alert" : "muted");
        save->setEnabled(!isTaken && !name().isEmpty());
    };
    check();
    connect(field_, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString ProfileNameDialog::name() const {
    return field_->text().simplified();
}

} // namespace shashki
