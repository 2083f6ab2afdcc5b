#include "hub/hub_notation.h"

#include "rules/fen.h"
#include "rules/move_generator.h"

#include <cmath>
#include <limits>
#include <sstream>

namespace shashki {
namespace {

constexpr std::string_view squareLetters = "wbWBe";

std::optional<Piece> pieceOfLetter(char letter) {
    if (letter == 'e')
        return std::nullopt;
    return Piece{letter == 'w' || letter == 'W' ? Side::White : Side::Black,
                 letter == 'W' || letter == 'B' ? Kind::King : Kind::Man};
}

Square numberedSquare(int number, MoveNumbers numbers = MoveNumbers::Standard) {
    return numbers == MoveNumbers::Standard ? *squareFromNumber(number) : squareFromIndex(number - 1);
}

std::string squareNumber(Square square, MoveNumbers numbers) {
    return std::to_string(numbers == MoveNumbers::Standard ? numberOf(square) : indexOf(square) + 1);
}

/// Empty if any of them is not a square.
std::vector<Square> readSquareNumbers(std::string_view text, char separator, MoveNumbers numbers) {
    std::vector<Square> squares;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        const std::optional<int> number = parseNumber(text.substr(start, end - start), 1, squareCount);
        if (!number)
            return {};
        squares.push_back(numberedSquare(*number, numbers));
        start = end + 1;
    }
    return squares;
}

double inSeconds(Microseconds time) {
    return std::chrono::duration<double>(time).count();
}

Microseconds fromSeconds(double seconds) {
    return Microseconds(std::llround(seconds * 1e6));
}

// Scan's scale, in hundredths of a man: wins count down from its end, and below them lie those that a
// table knows.
constexpr int hubWin = 10'000;
constexpr int hubTableWin = 8'500;
constexpr int hubTableSpread = 499;

} // namespace

std::string toHubScore(Score score) {
    const Score size = abs(score);
    int value = size.value();
    if (size.isWin())
        value = hubWin - size.plies();
    else if (size.isDecisive())
        value = hubTableWin +
                std::clamp((size - Score::tableWin()).value() / 10, -hubTableSpread, hubTableSpread);
    return hubDecimal((score < Score::draw() ? -value : value) / 100.0, 2);
}

std::optional<Score> parseHubScore(std::string_view text) {
    const std::optional<double> men = parseNumber(text, -1e6, 1e6);
    if (!men)
        return std::nullopt;
    const auto value = static_cast<int>(std::lround(std::abs(*men) * 100));
    Score size = std::min(Score(value), Score::maxEstimate());
    if (value >= hubWin - Score::maxPlies)
        size = Score::winIn(std::max(hubWin - value, 0));
    else if (value >= hubTableWin - hubTableSpread)
        size = Score::tableWin() + Score(value - hubTableWin) * 10;
    return *men < 0 ? -size : size;
}

std::string toHubPosition(const Position& position) {
    std::string text = position.toMove() == Side::White ? "W" : "B";
    for (int number = 1; number <= squareCount; ++number)
        text += *std::ranges::find(squareLetters, position.pieceAt(numberedSquare(number)), pieceOfLetter);
    return text;
}

Expected<Position, HubError> parseHubPosition(std::string_view text) {
    if (text.size() != 1 + squareCount || (text[0] != 'W' && text[0] != 'B') ||
        text.find_first_not_of(squareLetters) != std::string_view::npos)
        return HubError{"bad position: expected W or B, then 32 of w, b, W, B and e"};

    Position position({}, {}, {}, text[0] == 'W' ? Side::White : Side::Black);
    for (int number = 1; number <= squareCount; ++number)
        position = position.with(numberedSquare(number), pieceOfLetter(text[number]));
    const auto valid = checkPosition(position);
    if (valid)
        return position;
    return HubError{valid.error().reason == FenError::Reason::TooManyPieces
                        ? "bad position: more than 12 pieces on one side"
                        : "bad position: the man on " + valid.error().text + " is on its crowning rank"};
}

std::string toHubMove(Move move, MoveNumbers numbers) {
    std::string text = squareNumber(move.from(), numbers) + (move.isCapture() ? 'x' : '-') +
                       squareNumber(move.to(), numbers);
    for (int number = 1; number <= squareCount && move.isCapture(); ++number)
        if (move.captured().contains(numberedSquare(number, numbers)))
            text += 'x' + std::to_string(number);
    return text;
}

std::string toHubMoves(std::span<const Move> moves, MoveNumbers numbers) {
    std::string text;
    for (const Move move : moves)
        text += (text.empty() ? "" : " ") + toHubMove(move, numbers);
    return text;
}

std::optional<Move> parseHubMove(const Position& position, std::string_view text, MoveNumbers numbers) {
    const bool isCapture = text.find('x') != std::string_view::npos;
    const std::vector<Square> squares = readSquareNumbers(text, isCapture ? 'x' : '-', numbers);
    if (squares.size() < 2)
        return std::nullopt;
    SquareSet taken;
    for (const Square square : std::span(squares).subspan(2))
        taken |= SquareSet(square);
    if (taken.count() != std::ssize(squares) - 2)
        return std::nullopt;

    std::optional<Move> found;
    for (const Move move : legalMoves(position)) {
        if (move.from() != squares[0] || move.to() != squares[1] || move.isCapture() != isCapture ||
            (taken.any() && move.captured() != taken))
            continue;
        if (found && found->captured() != move.captured())
            return std::nullopt;
        // Hub cannot tell apart two captures that differ only in whether they pass the last rank.
        if (!found || move.crowns())
            found = move;
    }
    return found;
}

HubMessage posMessage(const Line& line) {
    HubMessage message{"pos", {{"pos", toHubPosition(line.start())}}};
    if (line.plies() > 0)
        message.arguments.push_back({"moves", toHubMoves(line.moves())});
    return message;
}

Expected<Line, HubError> readPosMessage(const HubMessage& message, MoveNumbers numbers, Variant variant) {
    Line line(Position::start(variant));
    if (const std::optional<std::string_view> text = message.value("pos")) {
        const auto start = parseHubPosition(*text);
        if (!start)
            return start.error();
        line = Line(start->in(variant));
    }
    std::istringstream words{std::string(message.value("moves").value_or(""))};
    for (std::string word; words >> word;) {
        const std::optional<Move> move = parseHubMove(line.position(), word, numbers);
        if (!move)
            return HubError{"illegal move at ply " + std::to_string(line.plies() + 1) + ": " + word};
        line.push(*move);
    }
    return line;
}

HubMessage levelMessage(const SearchLimits& limits) {
    std::vector<HubArgument> arguments;
    if (limits.depth)
        arguments.push_back({"depth", std::to_string(*limits.depth)});
    if (limits.nodes)
        arguments.push_back({"nodes", std::to_string(*limits.nodes)});
    if (limits.moveTime)
        arguments.push_back({"move-time", hubDecimal(inSeconds(*limits.moveTime), 6)});
    if (const std::optional<TimeBudget>& clock = limits.clock) {
        if (clock->movesToGo)
            arguments.push_back({"moves", std::to_string(*clock->movesToGo)});
        const Milliseconds beforeIncrement = std::max(Milliseconds(), clock->remaining - clock->increment);
        arguments.push_back({"time", hubDecimal(inSeconds(beforeIncrement), 3)});
        if (clock->increment > Milliseconds())
            arguments.push_back({"inc", hubDecimal(inSeconds(clock->increment), 3)});
    }
    if (arguments.empty())
        arguments.push_back({"infinite"});
    return HubMessage{"level", arguments};
}

Expected<SearchLimits, HubError> readLevelMessage(const HubMessage& message, SearchLimits limits) {
    std::optional<HubError> error;
    // A client whose clock has run out sends a negative time and still expects a move.
    const auto read = [&](const std::string& name, double most) -> std::optional<double> {
        const std::optional<std::string_view> text = message.value(name);
        const double largest = std::numeric_limits<double>::max();
        const std::optional<double> number = text ? parseNumber(*text, -largest, largest) : std::nullopt;
        if (text && !number)
            error = HubError{"level: " + name + " takes a number"};
        return number ? std::optional(std::clamp(*number, 0.0, most)) : std::nullopt;
    };
    constexpr double longestSeconds = 1e7;

    if (message.has("infinite"))
        limits = {.depth = maxSearchDepth};
    if (const auto depth = read("depth", maxSearchDepth))
        limits.depth = std::max(1, static_cast<int>(*depth));
    if (const auto nodes = read("nodes", 1e18))
        limits.nodes = std::max<std::uint64_t>(1, static_cast<std::uint64_t>(*nodes));
    if (const auto moveTime = read("move-time", longestSeconds))
        limits.moveTime = fromSeconds(*moveTime);
    if (const auto time = read("time", longestSeconds)) {
        const auto increment =
            std::chrono::floor<Milliseconds>(fromSeconds(read("inc", longestSeconds).value_or(0)));
        const int moves = static_cast<int>(read("moves", 1000).value_or(0));
        limits.clock = TimeBudget{std::chrono::floor<Milliseconds>(fromSeconds(*time)) + increment, increment,
                                  moves > 0 ? std::optional(moves) : std::nullopt};
    }
    if (error)
        return *error;
    return limits;
}

HubMessage infoMessage(const SearchInfo& info, MoveNumbers numbers) {
    const Score score = info.score();
    std::vector<HubArgument> arguments{{"depth", std::to_string(info.depth)}, {"score", toHubScore(score)}};
    if (score.isWin() || score.isLoss())
        arguments.push_back({score.isWin() ? "win" : "loss", std::to_string(score.plies())});
    arguments.push_back({"nodes", std::to_string(info.nodes)});
    arguments.push_back({"time", hubDecimal(inSeconds(info.elapsed), 3)});
    arguments.push_back({"nps", hubDecimal(static_cast<double>(info.nodesPerSecond()) / 1e6, 1)});
    if (!info.lines.empty())
        arguments.push_back({"pv", toHubMoves(info.lines.front().moves, numbers)});
    return {"info", arguments};
}

} // namespace shashki
