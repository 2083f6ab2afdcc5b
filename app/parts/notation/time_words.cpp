#include "notation/time_words.h"

#include "pdn/move_times.h"

#include <QCoreApplication>
#include <QTime>

namespace shashki {
namespace {

struct TimeWords {
    Q_DECLARE_TR_FUNCTIONS(TimeWords)
};

MoveTimes timesAt(const GameTree& tree, NodeId node) {
    return timesOf(tree.notes(node), opponent(tree.position(node).toMove()));
}

QString clockReading(std::chrono::seconds time) {
    const QTime inHour = QTime(0, 0).addSecs(static_cast<int>(time.count() % 3600));
    const auto hours = time.count() / 3600;
    return hours == 0 ? inHour.toString("m:ss") : QString::number(hours) + inHour.toString(":mm:ss");
}

} // namespace

QString shortTimes(const GameTree& tree, NodeId node) {
    const MoveTimes times = timesAt(tree, node);
    if (times.left)
        return clockReading(*times.left);
    return times.spent ? '(' + clockReading(*times.spent) + ')' : QString();
}

QString timesInWords(const GameTree& tree, NodeId node) {
    const MoveTimes times = timesAt(tree, node);
    QStringList lines;
    if (times.left)
        lines << TimeWords::tr("Time left: %1").arg(clockReading(*times.left));
    if (times.spent)
        lines << TimeWords::tr("Time taken: %1").arg(clockReading(*times.spent));
    return lines.join('\n');
}

} // namespace shashki
