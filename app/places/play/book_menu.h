#pragma once

#include "place/app_context.h"
#include "play/play_controller.h"

#include <QMenu>

namespace shashki {

inline constexpr ChoiceSetting<BookStyle, 4> bookStyleSetting{
    "bookStyle", BookStyle::Varied, {{"off", "main-line", "varied", "rarest"}}};
inline constexpr FlagSetting ownBookFirstSetting{"ownBookFirst", false};

/// The submenu for these two settings. While it lives, `controller` follows them and the shelf.
QMenu* makeBookMenu(QWidget* owner, AppContext& context, PlayController& controller);

} // namespace shashki
