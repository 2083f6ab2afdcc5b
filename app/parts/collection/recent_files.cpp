#include "collection/recent_files.h"

#include "state/file_settings.h"
#include "widgets/language.h"

#include <QDir>

namespace shashki {
namespace {

constexpr int mostRecentFiles = 8;

} // namespace

RecentFiles::RecentFiles(Settings& settings, QWidget* parent) : QMenu(parent), settings_(settings) {
    keepTranslated(this, [this] { setTitle(tr("Open &recent")); });
    settings_.watch(recentFilesSetting, this, [this](const QStringList& /*paths*/) { rebuild(); });
}

QStringList RecentFiles::paths() const {
    return settings_.get(recentFilesSetting).mid(0, mostRecentFiles);
}

void RecentFiles::add(const QString& path) {
    QStringList latest = QStringList{path} + paths();
    latest.removeDuplicates();
    settings_.set(recentFilesSetting, latest.mid(0, mostRecentFiles));
}

void RecentFiles::rebuild() {
    clear();
    for (const QString& path : paths())
        addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                  [this, path] { emit chosen(path); });
    menuAction()->setEnabled(!isEmpty());
}

} // namespace shashki
