#pragma once

#include "widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace shashki {

/// A dialog that is as large as its parts need, and deletes itself when it is closed.
class Dialog : public QDialog {
    Q_OBJECT

protected:
    /// It has a button `acceptText` and Cancel; or with no such text, only Close.
    Dialog(QWidget* parent, const QString& title, const QString& acceptText = {});

    /// Puts `cells` above the buttons, in a column at least `width` wide. `remark` stands beside the buttons.
    void layOut(std::initializer_list<Cell> cells, int width = 0, QWidget* remark = nullptr);
    /// The one that Enter presses.
    QPushButton& mainButton() const { return *main_; }

private:
    QDialogButtonBox* buttons_;
    QPushButton* main_;
};

} // namespace shashki
