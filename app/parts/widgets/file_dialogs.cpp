#include "widgets/file_dialogs.h"

#include "storage/file_kind.h"
#include "storage/user_folders.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace shashki {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filter,
                            const std::function<void(const QString&)>& onChosen) {
    auto* dialog = new QFileDialog(parent, title, documentsFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({filter, FileDialogs::tr("All files (*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onChosen);
    return dialog;
}

/// A backup, a book or a pupil's results go to the main window, which knows what each is for.
std::function<void(const QString&)> forAnyKind(QWidget* parent,
                                               const std::function<void(const QString&)>& onChosen) {
    return [parent, onChosen](const QString& path) {
        auto* window = qobject_cast<QMainWindow*>(parent->window());
        QFileOpenEvent opening(path);
        if (window == nullptr || kindOfFile(path) == FileKind::Other)
            onChosen(path);
        else
            QCoreApplication::sendEvent(window, &opening);
    };
}

} // namespace

void askForPdnFile(QWidget* parent, FilePurpose purpose, const QString& neighbour,
                   const std::function<void(const QString&)>& onChosen) {
    const std::array titles{FileDialogs::tr("Open games"), FileDialogs::tr("Add to a file"),
                            FileDialogs::tr("Export games")};
    QFileDialog* dialog = makeFileDialog(
        parent, titles[static_cast<std::size_t>(purpose)], FileDialogs::tr("Draughts games (*.pdn *.PDN)"),
        purpose == FilePurpose::Open ? forAnyKind(parent, onChosen) : onChosen);
    if (!neighbour.isEmpty() && neighbour != myGamesPath())
        dialog->setDirectory(QFileInfo(neighbour).path());
    if (purpose == FilePurpose::Open) {
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setNameFilters({FileDialogs::tr("Games, texts, results, books and backups (%1)")
                                    .arg("*.pdn *.PDN *.txt *.TXT *.fen *.json *.shashki-backup"),
                                FileDialogs::tr("All files (*)")});
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdn");
        dialog->setOption(QFileDialog::DontConfirmOverwrite, purpose == FilePurpose::AddTo);
    }
    dialog->open();
}

void askForFileToRead(QWidget* parent, const QString& title, const QString& filter,
                      const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter, forAnyKind(parent, onChosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFilesToRead(QWidget* parent, const QString& title, const QString& filter,
                       const std::function<void(const QStringList&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter, [](const QString& /*path*/) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, onChosen);
    dialog->open();
}

void askForFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                       const std::function<void(const QString&)>& onChosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter, onChosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title,
                  const std::function<void(const QString&)>& onChosen) {
    auto* dialog = new QFileDialog(parent, title, homeFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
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
        if (!answer.destroys && &answer == &answers.front())
            box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, parent, answer.onChosen);
    }
    box->open();
}

} // namespace shashki
