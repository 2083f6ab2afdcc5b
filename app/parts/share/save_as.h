#pragma once

#include "platform/expected.h"

#include <QWidget>

#include <functional>

namespace shashki {

enum class SavedFormat : std::uint8_t { Png, Svg, Pdf, Json, Csv };

struct SaveError {
    QString path;
    /// The system's reason.
    QString cause;
};

/// A translated sentence, in plain text.
QString describe(const SaveError& error);

struct SaveRequest {
    SavedFormat format;
    /// Any text, from which a file name is made and offered.
    QString name;
    std::function<QByteArray()> content;
    std::function<void(const Expected<void, SaveError>&)> onDone;
};

/// Asks for a file without blocking, and replaces it whole or not at all. Cancelling calls nothing.
void askAndSave(QWidget* parent, const SaveRequest& request);

} // namespace shashki
