#include "hub/hub_server.h"

#include "rules/move_generator.h"

namespace shashki {
namespace {

HubMessage doneMessage(std::span<const Move> moves, MoveNumbers numbers) {
    HubMessage done{"done", {{"move", toHubMove(moves[0], numbers)}}};
    if (moves.size() > 1)
        done.arguments.push_back({"ponder", toHubMove(moves[1], numbers)});
    return done;
}

} // namespace

HubServer::HubServer(std::function<void(const std::string&)> send, HubResources resources)
    : send_(std::move(send)), resources_(std::move(resources)), random_(resources_.seed) {}

void HubServer::serve(std::istream& input) {
    LineReader lines(input);
    for (auto line = lines.next(); line && receive(*line);)
        line = lines.next();
    stopSearch();
}

bool HubServer::receive(std::string_view line) {
    if (line.size() > maxLineBytes) {
        refuse({"the line is longer than the limit of 64 KiB"});
        if (parseHubLine(line.substr(0, maxLineBytes)).command == "pos")
            line_.reset();
        return true;
    }
    const HubMessage message = parseHubLine(line);
    const std::string& command = message.command;
    if (command == "hub") {
        greet();
    } else if (command == "set-param") {
        setParameter(message);
    } else if (command == "init") {
        prepareEngine();
        send({"ready"});
    } else if (command == "pos") {
        setPosition(message);
    } else if (command == "level") {
        setLevel(message);
    } else if (command == "go") {
        const Mode ownTurn = message.has("analyze") ? Mode::Analyze : Mode::Think;
        go(message.has("ponder") ? Mode::Ponder : ownTurn);
    } else if (command == "ponder-hit") {
        if (std::exchange(pondering_, false))
            engine_.ponderHit();
    } else if (command == "stop" || command == "quit") {
        stopSearch();
    } else if (command == "new-game") {
        stopSearch();
        engine_.newGame();
    } else if (command == "ping") {
        send({"pong"});
    }
    return command != "quit";
}

void HubServer::greet() {
    send({"id", {{"name", "Shashki"}, {"version", resources_.version}, {"author", "The Shashki authors"}}});
    for (const HubMessage& declaration : parameters_.declarations())
        send(declaration);
    send({"wait"});
}

void HubServer::setParameter(const HubMessage& message) {
    const Variant before = parameters_.variant;
    if (const auto set =
            parameters_.set(message.value("name").value_or(""), message.value("value").value_or(""));
        !set)
        refuse(set.error());
    if (parameters_.variant != before)
        line_ = Line(Position::start(parameters_.variant));
}

void HubServer::setPosition(const HubMessage& message) {
    auto line = readPosMessage(message, parameters_.moveNumbers, parameters_.variant);
    if (line) {
        line_ = std::move(*line);
    } else {
        line_.reset();
        refuse(line.error());
    }
}

void HubServer::setLevel(const HubMessage& message) {
    const auto limits = readLevelMessage(message, limitsUsed_ ? SearchLimits() : limits_);
    if (!limits)
        return refuse(limits.error());
    limits_ = *limits;
    limitsUsed_ = false;
}

void HubServer::prepareEngine() {
    stopSearch();
    EngineOptions options = engine_.options();
    options.threads = parameters_.threads;
    options.hashMegabytes = parameters_.hashMegabytes();
    if (std::exchange(tablesAskedFor_, parameters_.variant) != parameters_.variant || !parameters_.tables)
        options.tables = nullptr;
    if (parameters_.tables && !options.tables && resources_.tables)
        options.tables = resources_.tables(parameters_.variant);
    engine_.configure(options);
    const int had = engine_.options().hashMegabytes;
    if (std::exchange(hashAskedFor_, options.hashMegabytes) != options.hashMegabytes &&
        had < options.hashMegabytes)
        refuse({"there is not enough memory for tt-size; the table has " + std::to_string(had) + " MB"});
    books_ = parameters_.book && resources_.books ? resources_.books() : BookSet();
}

void HubServer::go(Mode mode) {
    prepareEngine();
    limitsUsed_ = true;
    if (!line_ || !hasMove(line_->position())) {
        refuse({line_ ? "there is no legal move" : "there is no position to search"});
        return send({"done"});
    }
    SearchLimits limits = limits_;
    limits.playing = mode != Mode::Analyze;
    limits.ponder = pondering_ = mode == Mode::Ponder;
    searcher_ = std::jthread([this, line = *line_, limits, parameters = parameters_](
                                 const std::stop_token& stop) { search(line, limits, parameters, stop); });
}

void HubServer::search(const Line& line, const SearchLimits& limits, const HubParameters& parameters,
                       const std::stop_token& stop) {
    const auto report = [&](const SearchInfo& info) {
        if (!info.lines.empty())
            send(infoMessage(info, parameters.moveNumbers));
    };
    const bool fullAnalysis = !limits.playing && parameters.level == Level::Strongest;
    const ComputerPlayer player{parameters.level, books_,
                                limits.playing ? parameters.bookStyle : BookStyle::Off};
    const SearchInfo info = fullAnalysis ? engine_.search(line, limits, stop, report)
                                         : chooseMove(engine_, line, player, limits, random_, stop, report);
    report(info);
    send(doneMessage(info.lines.front().moves, parameters.moveNumbers));
}

void HubServer::stopSearch() {
    searcher_ = {};
    pondering_ = false;
}

void HubServer::send(const HubMessage& message) {
    const std::string line = toHubLine(message);
    const std::scoped_lock lock(sending_);
    send_(line);
}

void HubServer::refuse(const HubError& error) {
    constexpr std::size_t longest = 200;
    send({"error", {{"message", error.message.substr(0, longest)}}});
}

} // namespace shashki
