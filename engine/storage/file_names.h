#pragma once

// Names for files: free ones, and ones that every system takes.

#include "platform/expected.h"

#include <QStringList>

namespace shashki {

/// The first of `stem`-1`suffix`, `stem`-2`suffix`… from `first` on at which nothing stands, not even a
/// broken link, and which is not `taken`.
QString numberedPath(const QString& stem, const QString& suffix, int first = 1,
                     const QStringList& taken = {});
/// The same, beginning with no number and going on with 2.
QString unusedPath(const QString& stem, const QString& suffix, const QStringList& taken = {});

/// Whether Windows takes the last part of `path` for a device, as it does CON, "nul.pdn" and "COM1 .txt".
bool isDeviceName(const QString& path);
/// On Windows, refuses such a name: the cause is a translated phrase. What is written there would vanish.
Expected<void, QString> checkFileName(const QString& path);

/// `name` with an underscore for whatever some system forbids in the name of a file, or takes for hidden.
QString portableFileName(QString name);

} // namespace shashki
