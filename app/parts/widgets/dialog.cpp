#include "widgets/dialog.h"

namespace shashki {

Dialog::Dialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), buttons_(new QDialogButtonBox),
      main_(acceptText.isEmpty() ? buttons_->addButton(tr("Close"), QDialogButtonBox::RejectRole)
                                 : buttons_->addButton(acceptText, QDialogButtonBox::AcceptRole)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    if (!acceptText.isEmpty())
        buttons_->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::layOut(std::initializer_list<Cell> cells, int width, QWidget* remark) {
    QBoxLayout* column =
        makeColumn(this, cells, 3 * gridStep / 2, {3 * gridStep, 2 * gridStep, 3 * gridStep, 2 * gridStep});
    column->addLayout(makeRow(nullptr, {{remark, 1}, buttons_}));
    column->addStrut(width);
    column->setSizeConstraint(QLayout::SetFixedSize);
    main_->setDefault(true);
}

} // namespace shashki
