#pragma once

#include "board/board_widget.h"
#include "place/app_context.h"

#include <QMenu>

namespace shashki {

/// Copies or saves, as PNG or SVG, the board that `shownBoard` gives at that moment.
QMenu* makePictureMenu(QWidget* owner, AppContext& context, const std::function<BoardWidget&()>& shownBoard);

} // namespace shashki
