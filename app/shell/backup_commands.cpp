// How MainWindow backs the user's data up, and restores it.

#include "shell/main_window.h"
#include "state/file_settings.h"
#include "widgets/file_dialogs.h"

#include <QDate>
#include <QDir>
#include <QMessageBox>

namespace shashki {
namespace {

QString backupFilter() {
    return MainWindow::tr("Backups of Shashki (*.%1)").arg(backupSuffix);
}

/// Bases come last, as they may be too large to fit.
QStringList knownFiles(Places& places, const AppContext& context) {
    QStringList paths = places.training.controller().library().filesOfAll();
    paths << context.settings.get(ballotTableSetting);
    for (const Library::OpenBase& base : context.library.bases())
        paths << base.path;
    return paths << context.settings.get(recentFilesSetting);
}

/// A notice has no room for a list, and none of it may be cut.
void showOmissions(QWidget* window, const QString& path, const QStringList& omissions) {
    constexpr qsizetype mostShown = 8;
    const QString text =
        MainWindow::tr("The backup %1 is made, but lacks:").arg(QDir::toNativeSeparators(path));
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, MainWindow::tr("Back up all data"),
                        text + "\n\n" + omissions.mid(0, mostShown).join('\n'), QMessageBox::Ok, window);
    if (omissions.size() > mostShown) {
        box->setText(box->text() + "\n…");
        box->setDetailedText(omissions.join('\n'));
    }
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString restoreQuestion(const QString& path, const QString& documentsFolder, const QStringList& unsaved) {
    QStringList paragraphs{
        MainWindow::tr("Replace the games, players, progress and settings on this computer with those of %1? "
                       "What is here now is first kept as a backup of its own.")
            .arg(QFileInfo(path).fileName()),
        MainWindow::tr("Only the settings and the folder %1 are changed.")
            .arg(QDir::toNativeSeparators(dataFolder()))};
    if (!documentsFolder.isEmpty())
        paragraphs << MainWindow::tr("Sets, repertoires and bases that are missing or different in their own "
                                     "folders are put into %1, and used from there.")
                          .arg(QDir::toNativeSeparators(documentsFolder));
    if (!unsaved.empty())
        paragraphs << MainWindow::tr("The latest changes to %1 cannot be saved, and will be lost.")
                          .arg(QDir::toNativeSeparators(unsaved.join(", ")));
    return paragraphs.join("\n\n");
}

} // namespace

void MainWindow::askToBackUp() {
    const QString name = "shashki-" + QDate::currentDate().toString(Qt::ISODate) + '.' + backupSuffix;
    askForFileToWrite(this, tr("Back up all data"), backupFilter(), name, [this](const QString& path) {
        QStringList lacking;
        for (const QString& unsaved : context_.flush())
            lacking << tr("%1: the latest changes, which cannot be saved.")
                           .arg(QDir::toNativeSeparators(unsaved));
        context_.storage.worker().queue(
            [path, known = knownFiles(places_, context_)](const Task& /*task*/) {
                return writeBackup(path, known);
            },
            [this, path, lacking](const Expected<std::vector<BackupError>, BackupError>& omissions) {
                if (!omissions) {
                    context_.notices.postProblem(
                        tr("No backup was made. %1").arg(describe(omissions.error())));
                    return;
                }
                QStringList all = lacking;
                for (const BackupError& omission : *omissions)
                    all << describe(omission);
                if (all.empty())
                    context_.notices.post(
                        {tr("Your games, players, progress and settings are backed up in %1, with "
                            "the sets, repertoires, and open and recent bases.")
                             .arg(QDir::toNativeSeparators(path))});
                else
                    showOmissions(this, path, all);
            });
    });
}

void MainWindow::tellOfRestoring(const Expected<Restored, BackupError>& restored) {
    if (!restored) {
        context_.notices.postProblem(tr("The backup was not restored, and your data is as it was. %1")
                                         .arg(describe(restored.error())));
        return;
    }
    QStringList sentences{tr("The backup has been restored."),
                          tr("What was here before is in %1.").arg(QDir::toNativeSeparators(restored->kept))};
    if (!restored->documents.isEmpty())
        sentences << tr("The restored files from other folders are in %1.")
                         .arg(QDir::toNativeSeparators(restored->documents));
    context_.notices.post({sentences.join(' ')});
    if (!restored->confirmed)
        context_.notices.postProblem(tr("The disk has not confirmed the restored data. %1")
                                         .arg(describe(restored->confirmed.error())));
}

void MainWindow::askToRestore() {
    askForFileToRead(this, tr("Restore from a backup"), backupFilter(),
                     [this](const QString& path) { offerToRestore(path); });
}

void MainWindow::offerToRestore(const QString& path) {
    using Read = std::pair<Expected<Backup, BackupError>, QString>;
    context_.storage.worker().queue(
        [path](const Task& /*task*/) {
            const auto backup = readBackup(path);
            return Read(backup, backup ? folderForDocuments(*backup) : QString());
        },
        [this, path](const Read& read) {
            if (!read.first) {
                context_.notices.postProblem(describe(read.first.error()));
                return;
            }
            askQuestion(this, restoreQuestion(path, read.second, context_.flush()),
                        {{"restore", tr("Restore"), [this, read] { closeToRestore(*read.first); }, true}});
        });
}

void MainWindow::closeToRestore(const Backup& backup) {
    // restoreBackup() would refuse as well, but only once this window has gone.
    if (openWindowCount() > 1) {
        tellOfRestoring(BackupError{BackupError::Reason::OtherWindow});
        return;
    }
    backupToRestore_ = backup;
    mayLoseChanges_ = true;
    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
}

} // namespace shashki
