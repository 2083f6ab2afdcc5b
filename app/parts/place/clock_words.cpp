#include "place/clock_words.h"

#include "pdn/move_times.h"
#include "widgets/language.h"

#include <QTime>

namespace shashki {
namespace {

QString lengthText(std::chrono::seconds time, bool inMinutes) {
    return inMinutes ? Tr::tr("%1 min").arg(std::chrono::round<std::chrono::minutes>(time).count())
                     : Tr::tr("%1 s").arg(time.count());
}

QString controlText(const TimeControl& control) {
    const QString base = lengthText(control.base, control.base.count() % 60 == 0);
    return control.increment.count() == 0 ? base : base + " + " + lengthText(control.increment, false);
}

MoveTimes timesAt(const GameTree& tree, NodeId node) {
    return timesOf(tree.notes(node), opponent(tree.position(node).toMove()));
}

} // namespace

QString clockReading(std::chrono::seconds time) {
    const QTime inHour = QTime(0, 0).addSecs(static_cast<int>(time.count() % 3600));
    const auto hours = time.count() / 3600;
    return hours == 0 ? inHour.toString("m:ss") : QString::number(hours) + inHour.toString(":mm:ss");
}

QString spentText(std::chrono::seconds time) {
    return lengthText(time, time >= std::chrono::seconds(100));
}

QString timeControlText(const BySide<TimeControl>& controls) {
    const QString white = controlText(controls[Side::White]);
    const QString black = controlText(controls[Side::Black]);
    return white == black ? white : white + " / " + black;
}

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
