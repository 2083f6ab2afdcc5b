#pragma once

#include "state/settings.h"

#include <QMenu>

namespace shashki {

/// A menu of the files that were opened last, kept in the settings.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    RecentFiles(Settings& settings, QWidget* parent);

    /// The latest first.
    QStringList paths() const;
    void add(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void rebuild();

    Settings& settings_;
};

} // namespace shashki
