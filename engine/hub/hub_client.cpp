#include "hub/hub_client.h"

#include <cmath>
#include <limits>

namespace shashki {
namespace {

constexpr int quitWaitMs = 300;
constexpr int stopCheckMs = 50;

void takeInfo(const HubMessage& info, EngineMove& answer) {
    if (const auto men = parseHubNumber(info.value("score").value_or(""), -1e6, 1e6))
        answer.score =
            std::clamp(Score(static_cast<int>(std::lround(*men * 100))), Score::lossIn(0), Score::winIn(0));
    answer.depth = parseHubNumber(info.value("depth").value_or(""), 0, 1000).value_or(answer.depth);
    answer.nodes = parseHubNumber<std::uint64_t>(info.value("nodes").value_or(""), 0,
                                                 std::numeric_limits<std::int64_t>::max())
                       .value_or(answer.nodes);
}

bool offersRussian(const HubMessage& message) {
    return message.command == "param" && message.value("name") == "variant" &&
           message.value("values").value_or("").find("russian") != std::string_view::npos;
}

} // namespace

HubClient::~HubClient() {
    if (process_.state() == QProcess::NotRunning)
        return;
    send({"quit"});
    process_.closeWriteChannel();
    if (!process_.waitForFinished(quitWaitMs)) {
        process_.kill();
        process_.waitForFinished();
    }
}

std::optional<EngineFault> HubClient::start(const QStringList& command,
                                            const std::vector<HubArgument>& parameters,
                                            QDeadlineTimer deadline, const std::stop_token& stop) {
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(command.value(0), command.mid(1));
    if (!process_.waitForStarted())
        return EngineFault{EngineFault::Kind::Crash, process_.errorString()};

    send({"hub"});
    bool russian = false;
    if (auto fault =
            await("wait", deadline, stop, [&](const HubMessage& said) { russian |= offersRussian(said); }))
        return fault;
    if (russian)
        send({"set-param", {{"name", "variant"}, {"value", "russian"}}});
    for (const HubArgument& parameter : parameters)
        send({"set-param", {{"name", parameter.name}, {"value", parameter.value}}});
    send({"init"});
    return await("ready", deadline, stop);
}

std::optional<EngineFault> HubClient::newGame(QDeadlineTimer deadline, const std::stop_token& stop) {
    send({"new-game"});
    send({"ping"});
    return await("pong", deadline, stop);
}

Expected<EngineMove, EngineFault> HubClient::think(const Line& line, const SearchLimits& limits,
                                                   QDeadlineTimer deadline, const std::stop_token& stop) {
    send(posMessage(line));
    send(levelMessage(limits));
    send({"go", {{"think"}}});

    EngineMove answer;
    std::string moveText;
    const auto fault = await("done", deadline, stop, [&](const HubMessage& said) {
        if (said.command == "info")
            takeInfo(said, answer);
        else if (said.command == "done")
            moveText = said.value("move").value_or("no move");
    });
    if (fault)
        return *fault;
    const std::optional<Move> move = parseHubMove(line.position(), moveText);
    if (!move)
        return EngineFault{EngineFault::Kind::IllegalMove, QString::fromStdString(moveText).left(80)};
    answer.move = *move;
    return answer;
}

void HubClient::send(const HubMessage& message) {
    process_.write(QByteArray::fromStdString(toHubLine(message) + '\n'));
}

std::optional<EngineFault> HubClient::await(std::string_view command, QDeadlineTimer deadline,
                                            const std::stop_token& stop, const Listener& listener) {
    constexpr auto longestLine = static_cast<qint64>(maxHubLineBytes);
    QString lastError;
    // There is one more look after the deadline: it may have passed while we were not running.
    for (bool late = false;;) {
        while (process_.canReadLine() || process_.bytesAvailable() > longestLine) {
            const HubMessage message = parseHubLine(process_.readLine(longestLine).toStdString());
            if (listener)
                listener(message);
            if (message.command == command)
                return std::nullopt;
            if (message.command == "error")
                lastError =
                    QString::fromStdString(std::string(message.value("message").value_or(""))).left(200);
        }
        if (process_.state() == QProcess::NotRunning)
            return EngineFault{EngineFault::Kind::Crash, lastError};
        if (late || stop.stop_requested())
            return EngineFault{EngineFault::Kind::Hang, lastError};
        late = deadline.hasExpired();
        process_.waitForReadyRead(stopCheckMs);
    }
}

} // namespace shashki
