#include "file_dialogs.h"

#include "collection.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace shashki {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

} // namespace

void askForPdnFile(QWidget* parent, FilePurpose purpose, const QString& near,
                   const std::function<void(const QString&)>& onChosen) {
    const std::array titles{FileDialogs::tr("Open games"), FileDialogs::tr("Add the game to a file"),
                            FileDialogs::tr("Export games")};
    const QString folder = near.isEmpty() || near == myGamesPath()
                               ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                               : QFileInfo(near).path();
    auto* dialog = new QFileDialog(parent, titles[static_cast<std::size_t>(purpose)], folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(
        {FileDialogs::tr("Draughts games (*.pdn *.PDN)"), FileDialogs::tr("All files (*)")});
    if (purpose == FilePurpose::Open) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdn");
        dialog->setOption(QFileDialog::DontConfirmOverwrite, purpose == FilePurpose::AddTo);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    dialog->open();
}

void askQuestion(QWidget* parent, const QString& question, const std::vector<OfferedAnswer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, FileDialogs::tr("Shashki"), question,
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const OfferedAnswer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.destroys ? QMessageBox::DestructiveRole
                                                                          : QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        if (!answer.destroys)
            box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, parent, answer.onChosen);
    }
    box->open();
}

} // namespace shashki
