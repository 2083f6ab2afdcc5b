#pragma once

// The window's colours and spacing. Painted widgets take their colours from the palette;
// resources/style.qss dresses the standard ones.

#include "state/settings.h"

#include <QColor>

class QWidget;

namespace shashki {

enum class Appearance : std::uint8_t { System, Light, Dark };

inline constexpr ChoiceSetting<Appearance, 3> appearanceSetting{
    "appearance", Appearance::System, {{"system", "light", "dark"}}};

/// Margins and gaps are this many pixels, or a half or a multiple of it.
inline constexpr int gridStep = 8;

void applyAppearance(Appearance appearance);

/// For what is urgent or wrong; readable on the current palette.
QColor alertColour();

/// Picks the rules of the style sheet for `role`: "heading", "muted" or "alert" for a label, "button"
/// or "primary" for a button, and others that resources/style.qss lists.
void setStyleRole(QWidget* widget, const char* role);

} // namespace shashki
