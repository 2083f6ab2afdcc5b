#include "notation/move_replacer.h"

#include "coach/review_notes.h"
#include "game/tree_edits.h"
#include "notation/move_signs.h"
#include "notation/tree_layout.h"
#include "widgets/language.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

constexpr const char* replacingTopic = "replace-move";

/// With its signs and comments.
std::string lineInWords(const GameTree& tree, NodeId first, Notation notation) {
    const Line line = tree.lineTo(tree.endOfLine(first));
    const int before = tree.ply(first) - 1;
    QStringList words;
    NodeId node = first;
    for (const QString& move : numberedMoves(line.positionAt(before), line.moves().subspan(before), notation,
                                             tree.moveNumber(first))) {
        words << move + signsText(tree.notes(node)) << QString::fromStdString(tree.notes(node).comment);
        node = tree.next(node).value_or(node);
    }
    return words.join(' ').simplified().toStdString();
}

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
    const Notation notation = context_.settings.get(notationSetting);
    std::optional<NodeId> lost;
    document_.edit([&](GameRecord& game, NodeId& current) {
        game.tree = old;
        const Replacement made = replaceMove(game.tree, wrong, move);
        lost = made.firstLost;
        current = lost ? made.lastKept : made.node;
        if (lost)
            addToComment(game.tree, current, lineInWords(old, *lost, notation));
    });
    if (lost) {
        context_.notices.post(
            {.text = tr("%1 is no longer legal, so the moves from there on stand as a comment.")
                         .arg(numberedMoveText(old, *lost, notation)),
             .topic = replacingTopic});
    }
}

} // namespace shashki
