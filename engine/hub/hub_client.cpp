#include "hub/hub_client.h"

#include <QRegularExpression>

#include <limits>

namespace shashki {
namespace {

constexpr int quitWaitMs = 300;
constexpr int stopCheckMs = 50;

void takeInfo(const HubMessage& info, EngineMove& answer) {
    if (const std::optional<Score> score = parseHubScore(info.value("score").value_or("")))
        answer.score = score;
    answer.depth = parseNumber(info.value("depth").value_or(""), 0, 1000).value_or(answer.depth);
    answer.nodes = parseNumber<std::uint64_t>(info.value("nodes").value_or(""), 0,
                                              std::numeric_limits<std::int64_t>::max())
                       .value_or(answer.nodes);
}

QString wordsOfEngine(std::string_view text) {
    return QString::fromUtf8(text).left(200);
}

/// The value that selects `wanted`, among those that the engine's `param` line lists.
Expected<std::string, EngineFault> valueAmong(const HubMessage& variants, Variant wanted) {
    const QString word = QString::fromUtf8(wordOf(wanted));
    const QStringList offered =
        QString::fromUtf8(variants.value("values").value_or(wordOf(wanted))).split(' ');
    const QStringList fitting = offered.filter(word, Qt::CaseInsensitive);
    if (fitting.isEmpty())
        return EngineFault{EngineFault::Kind::Refusal,
                           "it offers no variant " + word + ", only: " + offered.join(' ').left(200)};
    return std::ranges::min(fitting, {}, &QString::size).toStdString();
}

EngineFault faultOfHubMove(const QString& move) {
    static const QRegularExpression onLargerBoard(QStringLiteral(R"(^(\d+[-x])*(3[3-9]|4\d|50)([-x]\d+)*$)"));
    if (move.contains(onLargerBoard))
        return {EngineFault::Kind::Refusal, "it plays on a 10 x 10 board: " + move};
    return {EngineFault::Kind::IllegalMove, move};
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

Expected<void, EngineFault> HubClient::start(const QStringList& command, Variant variant,
                                             const std::vector<HubArgument>& parameters,
                                             QDeadlineTimer deadline, const std::stop_token& stop) {
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(command.value(0), command.mid(1));
    if (!process_.waitForStarted())
        return EngineFault{EngineFault::Kind::Crash, process_.errorString()};

    send({"hub"});
    std::optional<HubMessage> variants;
    auto greeted = await("wait", deadline, stop, [&](const HubMessage& said) {
        if (said.command == "param" && said.value("name") == "variant")
            variants = said;
    });
    if (!greeted)
        return greeted;
    if (variants && std::ranges::find(parameters, "variant", &HubArgument::name) == parameters.end()) {
        const auto value = valueAmong(*variants, variant);
        if (!value)
            return value.error();
        send({"set-param", {{"name", "variant"}, {"value", *value}}});
    }
    for (const HubArgument& parameter : parameters)
        send({"set-param", {{"name", parameter.name}, {"value", parameter.value}}});
    send({"init"});
    return await("ready", deadline, stop);
}

Expected<void, EngineFault> HubClient::newGame(QDeadlineTimer deadline, const std::stop_token& stop) {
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
    const auto done = await("done", deadline, stop, [&](const HubMessage& said) {
        if (said.command == "info")
            takeInfo(said, answer);
        else if (said.command == "done")
            moveText = said.value("move").value_or("no move");
    });
    if (!done)
        return done.error();
    const std::optional<Move> move = parseHubMove(line.position(), moveText);
    if (!move)
        return faultOfHubMove(wordsOfEngine(moveText).left(80));
    answer.move = *move;
    return answer;
}

void HubClient::send(const HubMessage& message) {
    process_.write(QByteArray::fromStdString(toHubLine(message) + '\n'));
}

Expected<void, EngineFault> HubClient::await(std::string_view command, QDeadlineTimer deadline,
                                             const std::stop_token& stop, const Listener& listener) {
    constexpr auto longestLine = static_cast<qint64>(maxLineBytes);
    // There is one more look after the deadline: it may have passed while we were not running.
    for (bool late = false;;) {
        while (process_.canReadLine() || process_.bytesAvailable() > longestLine + 1) {
            // There is room for the line's end, and for the zero that Qt puts after it.
            const QByteArray bytes = process_.readLine(longestLine + 3);
            if (bytes.size() - bytes.right(2).count('\r') - bytes.right(1).count('\n') > longestLine)
                return EngineFault{EngineFault::Kind::Hang, "a line is longer than the limit of 64 KiB"};
            const std::string line = bytes.trimmed().toStdString();
            const HubMessage message = parseHubLine(line);
            if (listener)
                listener(message);
            if (message.command == command)
                return {};
            if (message.command == "error")
                return EngineFault{EngineFault::Kind::Refusal,
                                   "it answered: " + wordsOfEngine(message.value("message").value_or(line))};
        }
        if (process_.state() == QProcess::NotRunning)
            return EngineFault{EngineFault::Kind::Crash};
        if (late || stop.stop_requested())
            return EngineFault{EngineFault::Kind::Hang};
        late = deadline.hasExpired();
        process_.waitForReadyRead(stopCheckMs);
    }
}

} // namespace shashki
