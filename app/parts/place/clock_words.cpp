#include "place/clock_words.h"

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

} // namespace shashki
