#include "place/game_cursor.h"

namespace shashki {

NodeId GameCursor::nodeAfter(Step step) const {
    switch (step) {
    case Step::First: return NodeId::Root;
    case Step::Back: return tree().parent(current());
    case Step::Forward: return tree().next(current()).value_or(current());
    case Step::Last: break;
    }
    return tree().endOfLine(current());
}

} // namespace shashki
