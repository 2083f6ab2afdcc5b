#include "share/print_words.h"

#include "notation/move_signs.h"
#include "notation/tree_layout.h"
#include "widgets/language.h"

namespace shashki {

QString printedMove(const GameTree& tree, NodeId node, Notation notation, bool numbered) {
    const Position& before = tree.position(tree.parent(node));
    QString text = numbered || before.toMove() == Side::White
                       ? numberedMoveText(tree, node, notation)
                       : QString::fromStdString(moveText(before, tree.move(node), notation));
    text += signsText(tree.notes(node));
    return text.replace(' ', QChar::Nbsp);
}

QString turnCaption(Side toMove) {
    return toMove == Side::White ? Tr::tr("White to move") : Tr::tr("Black to move");
}

} // namespace shashki
