#pragma once

#include <QString>

class QWidget;

namespace shashki {

/// Has a screen reader say `text` once, wherever the keyboard's focus is. Nothing is said for a
/// `source` that is out of sight.
void announce(const QWidget& source, const QString& text);

} // namespace shashki
