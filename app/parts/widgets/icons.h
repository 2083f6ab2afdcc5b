#pragma once

#include <QIcon>

namespace shashki {

/// resources/icons/`name`.svg, drawn at any scale in the colour that text has at that moment.
/// A null icon if there is no such drawing.
QIcon lineIcon(const QString& name);

} // namespace shashki
