// How MainWindow takes a file of any kind to the place that it is for.

#include "shell/main_window.h"
#include "storage/file_kind.h"

#include <QFileOpenEvent>

namespace shashki {

void MainWindow::openFiles(const QStringList& paths) {
    QStringList results = paths;
    results.removeIf([](const QString& path) { return kindOfFile(path) != FileKind::Results; });
    if (!results.empty())
        places_.training.showClass(results);
    for (const QString& path : paths) {
        switch (kindOfFile(path)) {
        case FileKind::Other: places_.analysis.files().openFile(path); break;
        case FileKind::Backup: offerToRestore(path); break;
        case FileKind::Book:
            showPlace(places_.books);
            context_.shelf.loadOwnBook(path);
            break;
        case FileKind::Results: break;
        }
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::event(event);
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace shashki
