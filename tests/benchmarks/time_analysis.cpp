// time_analysis POSITIONS: fills the analysis store of a temporary folder with so many made-up positions, and
// times what the window asks of it. Half are all the positions nearest to the start, which is the worst case
// for a search, and half lie along random games.

#include "eval/network.h"
#include "kept/analysis_store.h"
#include "kept/kept_rows.h"
#include "rules/move_generator.h"
#include "storage/user_folders.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>
#include <deque>
#include <unordered_set>

namespace {

using namespace shashki;

/// Up to three lines of twelve plies.
SearchInfo madeUpSearch(const Position& position, int depth, Random& random) {
    SearchInfo found{.depth = depth};
    const MoveList moves = legalMoves(position);
    for (int place = 0; place < std::min(3, moves.size()); ++place) {
        ScoredLine& line = found.lines.emplace_back(ScoredLine{Score(depth - 5 * place), {moves[place]}});
        for (Position at = position.after(moves[place]); line.moves.size() < 12 && hasMove(at);) {
            const MoveList replies = legalMoves(at);
            at = at.after(line.moves.emplace_back(replies[random.below(replies.size())]));
        }
    }
    return found;
}

Line madeUpGameLine(Random& random) {
    Line line;
    for (MoveList moves = legalMoves(line.position()); line.plies() < 40 && !moves.empty();
         moves = legalMoves(line.position()))
        line.push(moves[random.below(moves.size())]);
    return line;
}

void fillAnalysis(Database& database, std::size_t count) {
    KeptRows::createTables(database);
    KeptRows rows(database, {builtInNetworkChecksum(Variant::Russian)});
    Random random(1);
    std::unordered_set<Key> seen;
    const auto add = [&](const Position& position) {
        if (!hasMove(position) || !seen.insert(keyOf(position)).second)
            return false;
        KeptPosition kept{CountedPosition(position)};
        kept.takeSearch(madeUpSearch(position, 20, random));
        rows.put(kept);
        return true;
    };
    for (std::deque waiting{Position::start()}; seen.size() < count / 2; waiting.pop_front())
        if (add(waiting.front()))
            for (const Move move : legalMoves(waiting.front()))
                waiting.push_back(waiting.front().after(move));
    while (seen.size() < count) {
        const Line line = madeUpGameLine(random);
        for (int ply = 0; ply <= line.plies(); ++ply)
            add(line.positionAt(ply));
    }
}

/// Calls `work` for each position of ten games.
void timeAlongGames(const char* name, const std::function<void(const Line&)>& work) {
    Random random(2);
    std::vector<double> times;
    for (int game = 0; game < 10; ++game) {
        const Line line = madeUpGameLine(random);
        for (int ply = 0; ply < std::min(20, line.plies()); ++ply) {
            QElapsedTimer timer;
            timer.start();
            work(line.truncated(ply));
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    const double first = times.front();
    std::ranges::sort(times);
    std::printf("%s: first %.2f ms, median %.2f ms, most %.2f ms\n", name, first, times[times.size() / 2],
                times.back());
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("SHASHKI_HOME", home.path().toLocal8Bit());
    const std::size_t count = argc > 1 ? QByteArray(argv[1]).toULongLong() : 1'000'000;
    if (auto database = Database::open(analysisPath());
        !database || !database->write([&] { fillAnalysis(*database, count); }))
        return 1;

    AnalysisStore store(nullptr,
                        [](const StateProblem& problem) { qFatal("%s", qPrintable(describe(problem))); });
    Random random(3);
    timeAlongGames("show", [&](const Line& line) { store.recall(line, DrawRules::Standard, 3); });
    timeAlongGames("gather", [&](const Line& line) { store.scoresAfter(CountedPosition(line.position())); });
    timeAlongGames("keep", [&](const Line& line) {
        store.keep(line, {}, madeUpSearch(line.position(), 21 + random.below(10), random));
    });
    QElapsedTimer timer;
    timer.start();
    const AnalysisStore::Size size = store.size();
    std::printf("count: %lld ms for %lld positions in %lld MB\n", timer.restart(), size.positions,
                size.bytes / 1'000'000);
    store.clear();
    std::printf("clear: %lld ms, leaving %lld bytes\n", timer.elapsed(), store.size().bytes);
    return 0;
}
