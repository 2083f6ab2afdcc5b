#pragma once

#include "widgets/dialog.h"

class QLineEdit;

namespace shashki {

/// Asks for a name that is neither empty nor one of `taken`.
class ProfileNameDialog : public Dialog {
    Q_OBJECT

public:
    ProfileNameDialog(const QString& title, const QString& offered, const QStringList& taken,
                      QWidget* parent);

    QString name() const;

private:
    QLineEdit* field_;
};

} // namespace shashki
