#include "share/printout_dialog.h"

#include "share/save_as.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>

namespace shashki {

PrintoutDialog::PrintoutDialog(const QString& windowTitle, QWidget* parent)
    : QDialog(parent), preview_(new PagePreview), choices_(new QVBoxLayout), pageCount_(makeLabel("muted")),
      problem_(makeLabel("alert")) {
    setWindowTitle(windowTitle);
    setAttribute(Qt::WA_DeleteOnClose);
    preview_->setAccessibleName(tr("Preview of the pages"));
    problem_->hide();

    QBoxLayout* side = makeColumn(nullptr, {choices_, spareRoom, problem_, pageCount_});
    side->addStrut(30 * gridStep);
    const auto addButton = [this, side](const char* name, const QString& text, auto onClicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        side->addWidget(button);
        connect(button, &QPushButton::clicked, this, onClicked);
        return button;
    };
    QPushButton* print = addButton("to-printer", tr("&Print…"), &PrintoutDialog::askForPrinter);
    addButton("to-pdf", tr("&Save as PDF…"), &PrintoutDialog::savePdf);
    addButton("cancel", tr("Cancel"), &QDialog::reject);

    makeRow(this, {{preview_, 1}, side}, 2 * gridStep, evenMargins(2 * gridStep));
    print->setDefault(true);
    // It closes just after its file dialog, and a window manager may then give the keyboard to neither's
    // parent.
    if (parent)
        connect(this, &QDialog::accepted, parent, &QWidget::activateWindow, Qt::QueuedConnection);
    resize(sizeHint().boundedTo(screen()->availableSize() * 0.88));
}

void PrintoutDialog::addChoice(const QString& label, QWidget* control) {
    if (!label.isEmpty()) {
        QLabel* caption = makeLabel("muted", label);
        caption->setBuddy(control);
        choices_->addSpacing(choices_->isEmpty() ? 0 : gridStep);
        choices_->addWidget(caption);
    }
    choices_->addWidget(control);
    setTabOrder(std::exchange(beforeButtons_, control), control);
}

void PrintoutDialog::setPrintout(Printout printout) {
    pageCount_->setText(tr("%n page(s)", nullptr, static_cast<int>(printout.pages.size())));
    preview_->setPrintout(std::move(printout));
}

void PrintoutDialog::savePdf() {
    askAndSave(this, {.format = SavedFormat::Pdf,
                      .name = printout().title,
                      .content = [this] { return printout().pdf(); },
                      .onDone =
                          [this](const Expected<void, SaveError>& saved) {
                              finish(saved ? QString() : describe(saved.error()));
                          }});
}

/// The printer is made only now, because asking the system for its printers can take seconds.
void PrintoutDialog::askForPrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
#ifdef Q_OS_WIN
    // Its dialog would not appear, and nothing would say why.
    if (printer->outputFormat() != QPrinter::NativeFormat)
        return finish(tr("No printer was found. You can save the pages as PDF."));
#endif
    printer->setDocName(printout().title);
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // CUPS picks out a range of pages by itself, and would do so a second time.
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [this, printer] {
        // The pages have margins of their own.
        printer->setFullPage(true);
        const bool printed = printout().printOn(*printer) && printer->printerState() != QPrinter::Error;
        finish(printed ? QString() : tr("Printing failed. Check the printer, or save the pages as PDF."));
    });
    dialog->QDialog::open();
}

void PrintoutDialog::finish(const QString& problem) {
    setTextOrHide(problem_, problem);
    if (problem.isEmpty())
        accept();
}

} // namespace shashki
