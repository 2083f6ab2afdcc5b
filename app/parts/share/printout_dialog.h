#pragma once

#include "share/page_preview.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>

namespace shashki {

/// Shows pages beside the choices that shape them, and prints them or saves them as PDF. It deletes
/// itself when it closes, and stays open after a failure.
class PrintoutDialog : public QDialog {
    Q_OBJECT

public:
    PrintoutDialog(const QString& windowTitle, QWidget* parent);

    /// Adds a control under those that are there, with a label above it unless that is empty.
    void addChoice(const QString& label, QWidget* control);

    void setPrintout(Printout printout);
    const Printout& printout() const { return preview_->printout(); }

private:
    void savePdf();
    void askForPrinter();
    /// Closes the dialog if `problem` is empty.
    void finish(const QString& problem);

    PagePreview* preview_;
    /// Where Tab stops last on its way to the buttons.
    QWidget* beforeButtons_ = preview_;
    QVBoxLayout* choices_;
    QLabel* pageCount_;
    QLabel* problem_;
};

} // namespace shashki
