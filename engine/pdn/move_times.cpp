#include "pdn/move_times.h"

#include <QRegularExpression>

namespace shashki {

MoveTimes timesOf(const Notes& notes, Side mover) {
    // `0:02:58`, with or without hours or tenths; a letter in front says whose clock it is.
    static const QRegularExpression reading(
        QStringLiteral(R"((?<![\w:.])([wWbB]?)(?:(?:(\d{1,3}):)?(\d\d?):)?(\d{1,5})(?:\.\d+)?(?=[ \]]))"));
    const QString others = mover == Side::White ? "b" : "w";
    MoveTimes times;
    for (const std::string& command : notes.commands) {
        const bool isClock = command.starts_with("[%clk ") || command.starts_with("[%clock ");
        if (!isClock && !command.starts_with("[%emt "))
            continue;
        for (auto found = reading.globalMatch(QString::fromStdString(command)); found.hasNext();) {
            const QRegularExpressionMatch time = found.next();
            if (time.captured(1).toLower() != others)
                (isClock ? times.left : times.spent) =
                    std::chrono::seconds(3600 * time.captured(2).toInt() + 60 * time.captured(3).toInt() +
                                         time.captured(4).toInt());
        }
    }
    return times;
}

} // namespace shashki
