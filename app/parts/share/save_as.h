#pragma once

#include <QWidget>

#include <functional>

namespace shashki {

enum class SavedFormat : std::uint8_t { Png, Svg, Pdf };

struct SaveRequest {
    SavedFormat format;
    /// Any text, from which a file name is made and offered.
    QString name;
    std::function<QByteArray()> content;
    /// Called with what went wrong in plain words, or with nothing once the file is written.
    std::function<void(const QString& problem)> onDone;
};

/// Asks for a file without blocking, and replaces it whole or not at all. Cancelling calls nothing.
void askAndSave(QWidget* parent, const SaveRequest& request);

} // namespace shashki
