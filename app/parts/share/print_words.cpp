#include "share/print_words.h"

#include "notation/tree_layout.h"

#include <QCoreApplication>
#include <QHash>

namespace shashki {
namespace {

/// Empty for a glyph that has no sign in print.
QString glyphSign(int glyph) {
    static const QHash<int, QString> signs{{7, "□"},  {10, "="}, {13, "∞"},  {14, "+="}, {15, "=+"},
                                           {16, "±"}, {17, "∓"}, {18, "+−"}, {19, "−+"}};
    return signs.value(glyph);
}

} // namespace

QString printedMove(const GameTree& tree, NodeId node, Notation notation, bool numbered) {
    const Position& before = tree.position(tree.parent(node));
    const Notes& notes = tree.notes(node);
    QString text = numbered || before.toMove() == Side::White
                       ? numberedMoveText(tree, node, notation)
                       : QString::fromStdString(moveText(before, tree.move(node), notation));
    text += QString::fromStdString(std::string(markText(notes.mark)));
    for (const std::uint8_t glyph : notes.glyphs)
        if (const QString sign = glyphSign(glyph); !sign.isEmpty())
            text += ' ' + sign;
    return text.replace(' ', QChar::Nbsp);
}

QString turnCaption(Side toMove) {
    return toMove == Side::White ? QCoreApplication::translate("PrintWords", "White to move")
                                 : QCoreApplication::translate("PrintWords", "Black to move");
}

} // namespace shashki
