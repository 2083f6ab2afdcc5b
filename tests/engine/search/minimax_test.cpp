#include "eval/hand_evaluation.h"
#include "rules/move_generator.h"
#include "search/engine.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {
namespace {

/// The search's tree, written as plainly as it can be: no windows, no table, no ordering.
Score minimax(Line& line, int depth, int threatPlies) {
    const Position position = line.position();
    const MoveList moves = legalMoves(position);
    if (moves.empty())
        return line.variant() == Variant::Giveaway ? Score::winIn(line.plies()) : Score::lossIn(line.plies());
    if (line.occurrences() > 1)
        return Score::draw();
    if (depth == 0 && !mustCapture(position)) {
        if (threatPlies == 0 || !isThreatened(position))
            return handEvaluation(position);
        --threatPlies;
    }
    const bool costsDepth = depth > 0 && (moves.size() > 1 || line.plies() == 0);
    Score best = -Score::infinity();
    for (const Move move : moves) {
        line.push(move);
        best = std::max(best, -minimax(line, costsDepth ? depth - 1 : depth, threatPlies));
        line.pop();
    }
    return best;
}

Score minimaxOf(const Position& position, int depth) {
    Line line(position);
    return minimax(line, depth, 1);
}

Engine plainEngine() {
    return Engine({.hashMegabytes = 1, .handEvaluation = true, .pruning = false});
}

} // namespace

class MinimaxTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithMinimaxWhenPruningIsOff() {
        Random random(1);
        Engine engine = plainEngine();
        int compared = 0;
        for (int trial = 0; trial < 360; ++trial) {
            const Variant variant = allVariants[trial / 120];
            const Position position = trial % 3 == 0
                                          ? test::randomPosition(random, 4).in(variant)
                                          : test::randomGame(random, random.below(40), variant).position();
            const int depth = 1 + trial % (position.kings().any() ? 3 : 5);
            if (!hasMove(position))
                continue;
            const SearchInfo found = engine.search(Line(position), {.depth = depth});
            QVERIFY2(found.score() == minimaxOf(position, depth), qPrintable(test::fen(position)));
            ++compared;
        }
        QVERIFY(compared > 300);
    }

    void severalLinesAreTheBestMovesInOrder() {
        constexpr int depth = 4;
        Random random(2);
        Engine engine = plainEngine();
        for (int trial = 0; trial < 15; ++trial) {
            const Position position = test::randomGame(random, random.below(16)).position();
            std::vector<Score> all;
            for (const Move move : legalMoves(position)) {
                Line line(position);
                line.push(move);
                all.push_back(-minimax(line, depth - 1, 1));
            }
            std::ranges::sort(all, std::greater());
            const SearchInfo found = engine.search(Line(position), {.depth = depth, .lines = 3});
            QCOMPARE(found.lines.size(), std::min<std::size_t>(3, all.size()));
            for (std::size_t place = 0; place < found.lines.size(); ++place)
                QCOMPARE(found.lines[place].score.value(), all[place].value());
        }
    }
};

SHASHKI_TEST(MinimaxTest);

} // namespace shashki

#include "minimax_test.moc"
