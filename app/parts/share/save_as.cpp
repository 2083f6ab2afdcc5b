#include "share/save_as.h"

#include "background/worker.h"
#include "storage/file_names.h"
#include "storage/whole_file.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"

#include <QDir>

namespace shashki {

QString describe(const SaveError& error) {
    return Tr::tr("%1 cannot be written: %2").arg(QDir::toNativeSeparators(error.path), error.cause);
}

void askAndSave(QWidget* parent, const SaveRequest& request) {
    const auto format = static_cast<std::size_t>(request.format);
    const QString suffix = std::array{"png", "svg", "pdf", "json", "csv"}[format];
    const std::array filters{Tr::tr("PNG pictures (*.png)"), Tr::tr("SVG drawings (*.svg)"),
                             Tr::tr("PDF documents (*.pdf)"), Tr::tr("JSON files (*.json)"),
                             Tr::tr("Tables for spreadsheets (*.csv)")};
    const auto save = [parent, request](const QString& path) {
        auto* worker = new Worker(parent);
        worker->queue(
            [path, bytes = request.content()](const Task& /*task*/) { return writeWholeFile(path, bytes); },
            [worker, path, onDone = request.onDone](const auto& written) {
                worker->deleteLater();
                onDone(written ? Expected<void, SaveError>() : SaveError{path, written.error()});
            });
    };
    constexpr int longestName = 80;
    const QString name = request.name.simplified().left(longestName);
    askForFileToWrite(parent, Tr::tr("Save as %1").arg(suffix.toUpper()), filters[format],
                      portableFileName((name.isEmpty() ? "shashki" : name) + '.' + suffix), save);
}

} // namespace shashki
