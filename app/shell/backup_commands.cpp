// How MainWindow backs the user's data up, and restores it.

#include "shell/main_window.h"
#include "widgets/file_dialogs.h"

#include <QDate>
#include <QDir>

namespace shashki {
namespace {

QString backupFilter() {
    return MainWindow::tr("Backups of Shashki (*.%1)").arg(backupSuffix);
}

} // namespace

void MainWindow::askToBackUp() {
    const QString name = "shashki-" + QDate::currentDate().toString(Qt::ISODate) + '.' + backupSuffix;
    askForFileToWrite(this, tr("Back up all data"), backupFilter(), name, [this](const QString& path) {
        const QStringList unsaved = context_.storage.flush();
        context_.storage.worker().queue(
            [path, sets = places_.training.controller().library().filesOfAll()](const Task& /*task*/) {
                return writeBackup(path, sets);
            },
            [this, path, unsaved](const Expected<void, QString>& written) {
                if (!written)
                    context_.notices.postProblem(tr("No backup was made. %1").arg(written.error()));
                else if (!unsaved.empty())
                    context_.notices.postProblem(tr("The backup lacks the latest changes to %1.")
                                                     .arg(QDir::toNativeSeparators(unsaved.join(", "))));
                else
                    context_.notices.post({tr("Your games, players, progress, homework and settings are "
                                              "backed up in %1. Bases in other folders are not.")
                                               .arg(QDir::toNativeSeparators(path))});
            });
    });
}

void MainWindow::tellOfRestoring(const Expected<void, QString>& restored, const QString& kept) {
    const QString before =
        QFile::exists(kept) ? ' ' + tr("What was here before is in %1.").arg(QDir::toNativeSeparators(kept))
                            : QString();
    if (restored)
        context_.notices.post({tr("The backup has been restored.") + before});
    else
        context_.notices.postProblem(tr("The backup was not restored. %1").arg(restored.error()) + before);
}

void MainWindow::askToRestore() {
    askForFileToRead(this, tr("Restore from a backup"), backupFilter(), [this](const QString& path) {
        context_.storage.worker().queue(
            [path](const Task& /*task*/) { return readBackup(path); },
            [this, path](const Expected<Backup, QString>& backup) {
                if (!backup) {
                    context_.notices.postProblem(backup.error());
                    return;
                }
                const auto restore = [this, wanted = *backup] {
                    backupToRestore_ = wanted;
                    // What cannot be saved now is about to be replaced.
                    mayLoseChanges_ = true;
                    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
                };
                askQuestion(
                    this,
                    tr("Replace the games, players, progress and settings on this computer with those of %1? "
                       "What is here now is first kept as a backup of its own.")
                        .arg(QFileInfo(path).fileName()),
                    {{"restore", tr("Restore"), restore, true}});
            });
    });
}

} // namespace shashki
