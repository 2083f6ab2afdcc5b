#pragma once

#include "notation/game_document.h"
#include "place/app_context.h"

namespace shashki {

/// Mends a move that was entered wrongly: asks for the right one, and keeps what followed for as long as
/// that stays legal.
class MoveReplacer : public QObject {
    Q_OBJECT

public:
    MoveReplacer(GameDocument& document, AppContext& context);

    /// Steps back from the current move, and waits until the document changes.
    void begin();
    bool isWaiting() const { return wrong_.has_value(); }
    /// While it is waiting. `move` is legal in the document's position.
    void replaceWith(Move move);

private:
    GameDocument& document_;
    AppContext& context_;
    std::optional<NodeId> wrong_;
};

} // namespace shashki
