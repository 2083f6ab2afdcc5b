#include "game/forcing.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ForcingTest : public QObject {
    Q_OBJECT

    static bool winsByMinimax(const Position& position, const Stake& stake, int plies) {
        if (stake.isWonIn(position) || plies == 0 || !hasMove(position))
            return stake.isWonIn(position);
        const auto wins = [&](Move move) { return winsByMinimax(position.after(move), stake, plies - 1); };
        const MoveList moves = legalMoves(position);
        return position.toMove() == stake.attacker ? std::ranges::any_of(moves, wins)
                                                   : std::ranges::all_of(moves, wins);
    }

private slots:
    void aLineIsAsLongAsTheLongestDefence() {
        constexpr int plies = 5;
        Random random(8);
        int found = 0;
        for (int count = 0; count < 150; ++count) {
            const Position start = test::randomGame(random, 24).position();
            const Stake stake{start.toMove(), start};
            const std::optional<Line> line = forcedLine(start, stake, {plies, plies, 1'000'000});
            QCOMPARE(line.has_value(), winsByMinimax(start, stake, plies));
            if (!line || line->plies() == 0)
                continue;
            ++found;
            QVERIFY(stake.isWonIn(line->position()));
            QVERIFY(winsByMinimax(start, stake, line->plies()) &&
                    !winsByMinimax(start, stake, line->plies() - 1));
        }
        QVERIFY(found > 20);
    }

    void aMoveIsSafeUnlessItLosesToCaptures() {
        const Position position = test::position("W:Wc3,e3,g1:Bb6,f6,h8");
        const std::vector<Move> safe = safeMoves(position, {Side::Black, position});
        QCOMPARE(std::ssize(safe), countMoves(position));
        const Position facing = test::position("W:Wc3,h2:Bc5,h8");
        QCOMPARE(safeMoves(facing, {Side::Black, facing}), std::vector{test::move(facing, "h2-g3")});
    }
};

SHASHKI_TEST(ForcingTest);
#include "forcing_test.moc"
