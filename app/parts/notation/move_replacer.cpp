#include "notation/move_replacer.h"

#include "coach/review_notes.h"
#include "game/tree_edits.h"
#include "notation/tree_layout.h"
#include "widgets/language.h"

namespace shashki {
namespace {

constexpr const char* replacingTopic = "replace-move";

} // namespace

MoveReplacer::MoveReplacer(GameDocument& document, AppContext& context)
    : document_(document), context_(context) {
    const auto stopWaiting = [this] {
        if (std::exchange(wrong_, std::nullopt))
            context_.notices.withdraw(replacingTopic);
    };
    connect(&document_, &GameDocument::opened, this, stopWaiting);
    connect(&document_, &GameDocument::changed, this, [this, stopWaiting] {
        const GameTree& tree = document_.record().tree;
        if (wrong_ && (!tree.contains(*wrong_) || tree.parent(*wrong_) != document_.current()))
            stopWaiting();
    });
}

void MoveReplacer::begin() {
    const NodeId node = document_.current();
    document_.goTo(document_.tree().parent(node));
    wrong_ = node;
    context_.notices.post(
        {.text = tr("Make the move that should stand in the place of %1.")
                     .arg(numberedMoveText(document_.tree(), node, context_.settings.get(notationSetting))),
         .topic = replacingTopic,
         .offer = tr("Cancel"),
         .onAccepted = [this] { document_.goTo(wrong_.value_or(document_.current())); }});
}

void MoveReplacer::replaceWith(Move move) {
    const NodeId wrong = *wrong_;
    GameTree old = document_.tree();
    // What a review said of the later moves was about other positions.
    if (old.nesting(wrong) == 0 && move != old.move(wrong))
        removeReview(old);
    Replacement made{};
    const bool isMade = document_.edit([&](GameRecord& game, NodeId& current) {
        game.tree = old;
        made = replaceMove(game.tree, wrong, move);
        current = made.firstIllegal ? made.lastKept : made.node;
    });
    if (!isMade || !made.keepsOldMove)
        return;
    const auto text = [&](NodeId node) {
        return numberedMoveText(old, node, context_.settings.get(notationSetting));
    };
    context_.notices.post(
        {.text = made.firstIllegal
                     ? tr("%1 is no longer legal, so the old line stays as a variation.")
                           .arg(text(*made.firstIllegal))
                     : tr("Not all of the variations and marks fit the new move, so %1 stays as a variation.")
                           .arg(text(wrong)),
         .topic = replacingTopic});
}

} // namespace shashki
