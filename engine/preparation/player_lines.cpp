#include "preparation/player_lines.h"

#include "coach/review.h"
#include "platform/weighted_choice.h"
#include "rules/line_search.h"
#include "rules/move_generator.h"

#include <cmath>
#include <map>

namespace shashki {
namespace {

template <typename Played>
void sortByGames(std::vector<Played>& lines) {
    std::ranges::stable_sort(lines, std::greater(), [](const Played& each) { return each.tally.games; });
}

} // namespace

PlayerLines::PlayerLines(const GameList& games, Side colour) : colour_(colour) {
    GameLines lines;
    for (int index = 0; index < games.size(); ++index)
        add(lines.of(games[index]), games[index].summary().result);
    for (auto& [position, visit] : visits_)
        sortByGames(visit.moves);
}

void PlayerLines::add(PackedLine line, GameResult result) {
    tally_.add(result);
    Visit first;
    for (PackedLine::Cursor cursor(line);; cursor.step()) {
        const auto [found, isNew] = visits_.try_emplace(cursor.position(), first);
        if (isNew)
            order_.push_back(found->first);
        Visit& visit = found->second;
        visit.tally.add(result);
        if (cursor.isAtEnd() || cursor.ply() == plies)
            return;
        const Move move = cursor.nextMove();
        const auto known = std::ranges::find(visit.moves, move, &PlayedMove::move);
        (known == visit.moves.end() ? visit.moves.emplace_back(PlayedMove{move}) : *known).tally.add(result);
        first = {.before = found->first, .lastMove = move, .ply = cursor.ply() + 1};
    }
}

Line PlayerLines::lineTo(Position position) const {
    std::vector<Move> way;
    while (const std::optional<Position> before = visits_.at(position).before)
        way.push_back(visits_.at(std::exchange(position, *before)).lastMove);
    std::ranges::reverse(way);
    return Line(position, way);
}

std::vector<PlayedLine> PlayerLines::starts() const {
    std::vector<PlayedLine> found;
    for (const Position& position : order_)
        if (const Visit& visit = visits_.at(position); !visit.before)
            found.push_back({Line(position), visit.tally});
    sortByGames(found);
    return found;
}

std::span<const PlayedMove> PlayerLines::moves(const Position& position) const {
    const auto found = visits_.find(position);
    return found == visits_.end() ? std::span<const PlayedMove>() : found->second.moves;
}

std::vector<PlayedLine> PlayerLines::weakLines(int most) const {
    const double usual = tally_.score(colour_).value_or(0.5);
    std::multimap<std::tuple<bool, double, int>, Position, std::greater<>> byWeakness;
    for (const Position& position : order_) {
        const Visit& visit = visits_.at(position);
        const double score = visit.tally.score(colour_).value_or(1);
        if (position.toMove() == colour_ || !visit.before || score >= 0.5 || mustCapture(position) ||
            (score >= usual && usual > 0))
            continue;
        // Several games are followed for as long as they agree, and a single one only to where it turns off.
        const bool isRepeated = visit.tally.games > 1;
        const double shortfall = (std::max(usual, 0.5) - score) * std::sqrt(visit.tally.games);
        byWeakness.emplace(std::tuple(isRepeated, shortfall, isRepeated ? visit.ply : -visit.ply), position);
    }
    std::vector<PlayedLine> weak;
    for (auto next = byWeakness.begin(); next != byWeakness.end() && std::ssize(weak) < most; ++next) {
        const Line line = lineTo(next->second);
        if (std::ranges::none_of(weak, [&](const PlayedLine& other) {
                return plyReaching(line, other.line.position()) || plyReaching(other.line, line.position());
            }))
            weak.push_back({line, visits_.at(next->second).tally});
    }
    return weak;
}

std::vector<Meeting> PlayerLines::meetings(const Repertoire& repertoire) const {
    std::vector<Meeting> met;
    std::vector<PlayedLine> waiting = starts();
    std::erase_if(waiting, [&](const PlayedLine& start) { return !repertoire.contains(start.line.start()); });
    PositionMap<bool> seen;
    while (!waiting.empty()) {
        const PlayedLine here = std::move(waiting.back());
        waiting.pop_back();
        const Position& position = here.line.position();
        const auto after = [&here](Move move, const GameTally& tally) {
            PlayedLine next{here.line, tally};
            next.line.push(move);
            return next;
        };
        if (std::exchange(seen[position], true))
            continue;
        const std::span<const PlayedMove> played = moves(position);
        if (position.toMove() != colour_ && repertoire.moves(position).empty()) {
            met.push_back({here, Meeting::Kind::Unanswered});
        } else if (played.empty() || repertoire.moves(position).empty()) {
            met.push_back({here, Meeting::Kind::Followed});
        } else if (position.toMove() == colour_) {
            for (const auto& [move, tally] : played)
                waiting.push_back(after(move, tally));
        } else {
            for (const Move move : repertoire.moves(position)) {
                if (const auto known = visits_.find(position.after(move)); known != visits_.end())
                    waiting.push_back(after(move, known->second.tally));
                else
                    met.push_back({after(move, here.tally), Meeting::Kind::NewToHim});
            }
        }
    }
    sortByGames(met);
    return met;
}

std::vector<RepeatedError> PlayerLines::repeatedErrors(Engine& engine, const std::stop_token& stop) const {
    constexpr std::size_t mostReviewed = 60;
    constexpr Milliseconds effort{50};
    std::vector<PlayedLine> repeated;
    for (const Position& position : order_) {
        for (const auto& [move, tally] : moves(position)) {
            if (position.toMove() == colour_ && tally.games > 1 && countMoves(position) > 1) {
                repeated.push_back({lineTo(position), tally});
                repeated.back().line.push(move);
            }
        }
    }
    sortByGames(repeated);
    repeated.resize(std::min(repeated.size(), mostReviewed));

    std::vector<RepeatedError> errors;
    for (const PlayedLine& each : repeated) {
        const Line before = each.line.truncated(each.line.plies() - 1);
        const auto reviewed =
            reviewMove(engine, before, each.line.moves().back(), {.moveTime = effort}, stop);
        if (!reviewed)
            break;
        if (isBlamed(reviewed->judgement))
            errors.push_back({each, reviewed->best.moves.front()});
    }
    return errors;
}

std::optional<Move> moveAsPlayed(const GameList& games, const Line& line, Random& random) {
    if (line.plies() >= PlayerLines::plies)
        return std::nullopt;
    const std::vector<PlayedMove> played = movesPlayed(games, line.position());
    if (played.empty())
        return std::nullopt;
    return weightedChoice(played, random, [](const PlayedMove& each) { return each.tally.games; })->move;
}

std::optional<Move> moveToTest(const Repertoire& repertoire, const Position& position, Random& random) {
    const std::span<const Move> all = repertoire.moves(position);
    std::vector<Move> answered;
    std::ranges::copy_if(all, std::back_inserter(answered),
                         [&](Move move) { return !repertoire.moves(position.after(move)).empty(); });
    const std::span<const Move> moves = answered.empty() ? all : answered;
    return moves.empty() ? std::nullopt : std::optional(moves[random.below(static_cast<int>(moves.size()))]);
}

} // namespace shashki
