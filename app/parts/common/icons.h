#pragma once

#include <QIcon>

namespace shashki {

/// resources/icons/`name`.svg, drawn at any scale in the colour that text has at that moment.
QIcon lineIcon(const QString& name);

} // namespace shashki
