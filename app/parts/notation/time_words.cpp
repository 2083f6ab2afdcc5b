#include "notation/time_words.h"

#include "pdn/move_times.h"
#include "place/clock_words.h"
#include "widgets/language.h"

namespace shashki {
namespace {

MoveTimes timesAt(const GameTree& tree, NodeId node) {
    return timesOf(tree.notes(node), opponent(tree.position(node).toMove()));
}

} // namespace

QString shortTimes(const GameTree& tree, NodeId node) {
    const MoveTimes times = timesAt(tree, node);
    if (times.spent)
        return spentText(*times.spent);
    return times.left ? clockReading(*times.left) : QString();
}

std::optional<std::chrono::seconds> timeLeftAt(const GameTree& tree, NodeId node, Side side) {
    const NodeId own = tree.position(node).toMove() == side ? tree.parent(node) : node;
    return own == NodeId::Root ? std::nullopt : timesAt(tree, own).left;
}

QString timesInWords(const GameTree& tree, NodeId node) {
    const MoveTimes times = timesAt(tree, node);
    QStringList lines;
    if (times.left)
        lines << Tr::tr("Time left: %1").arg(clockReading(*times.left));
    if (times.spent)
        lines << Tr::tr("Time taken: %1").arg(clockReading(*times.spent));
    return lines.join('\n');
}

} // namespace shashki
