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

std::vector<std::string> commandsFor(const MoveTimes& times) {
    std::vector<std::string> commands;
    for (const auto& [name, time] : {std::pair("clk", times.left), std::pair("emt", times.spent)}) {
        if (const auto seconds = static_cast<int>(time.value_or(std::chrono::seconds()).count()); time)
            commands.push_back(QString::asprintf("[%%%s %d:%02d:%02d]", name, seconds / 3600,
                                                 seconds / 60 % 60, seconds % 60)
                                   .toStdString());
    }
    return commands;
}

void setTimeControls(Tags& tags, const BySide<TimeControl>& controls) {
    const bool areEqual = controls[Side::White] == controls[Side::Black];
    for (const Side side : bothSides) {
        const auto [base, increment] = controls[side];
        tags.set("TimeControl" + std::string(areEqual ? "" : playerTag(side)),
                 std::to_string(base.count()) +
                     (increment.count() > 0 ? '+' + std::to_string(increment.count()) : ""));
    }
}

std::optional<BySide<TimeControl>> timeControlsOf(const Tags& tags) {
    static const QRegularExpression simple(R"(^(\d{1,6})(?:\+(\d{1,4}))?$)");
    BySide<TimeControl> controls;
    for (const Side side : bothSides) {
        const std::string own = "TimeControl" + std::string(playerTag(side));
        const QRegularExpressionMatch found =
            simple.match(QString::fromUtf8(tags.value(tags.contains(own) ? own : "TimeControl")));
        if (!found.hasMatch())
            return std::nullopt;
        controls[side] = {std::chrono::seconds(found.captured(1).toInt()),
                          std::chrono::seconds(found.captured(2).toInt())};
    }
    return controls;
}

} // namespace shashki
