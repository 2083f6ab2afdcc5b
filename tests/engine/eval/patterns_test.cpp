#include "eval/patterns.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

namespace shashki {

class PatternsTest : public QObject {
    Q_OBJECT

    static std::vector<int> numbersOf(const Patterns& patterns, const Position& position) {
        Patterns::Found found;
        patterns.find(position, found);
        return {found.begin(), found.end()};
    }

private slots:
    /// Files of networks depend on this numbering.
    void theNumberingStays() {
        const Patterns patterns({});
        QCOMPARE(patterns.count(), 6 * 2916 + 3 * 6561 + 64 * 128);
        // c1 is the second digit of one window and the first of the next; h8 is the last of the last.
        const std::vector expected{2, 2917, 5832, 8748, 15309, 21870, 28431, 31347, 34263 + 1458};
        QCOMPARE(numbersOf(patterns, test::position("W:Wc1:Bh8")), expected);
        QCOMPARE(numbersOf(patterns, test::position("B:Wa1:Bf8")), expected);
        QCOMPARE(numbersOf(patterns, test::position("W:Wc1:BKh8")).back(), 37179 + 63 * 128 + 1);
    }

    void aNumberStandsForOneFormationOfMen() {
        Random random(3);
        for (const Windows windows : {Windows::FourByFour, Windows::FourByThree}) {
            const Patterns patterns({.windows = windows});
            std::map<int, std::pair<std::uint64_t, std::uint64_t>> formations;
            for (int trial = 0; trial < 3000; ++trial) {
                const Position position = test::randomPosition(random);
                const Position seen = position.toMove() == Side::White ? position : position.mirrored();
                const std::vector<int> numbers = numbersOf(patterns, position);
                QCOMPARE(std::set(numbers.begin(), numbers.end()).size(), numbers.size());
                QVERIFY(std::ranges::max(numbers) < patterns.count());
                for (std::size_t window = 0; window < patterns.windows().size(); ++window) {
                    SquareSet men;
                    for (const Patterns::Digit& digit : patterns.windows()[window].digits)
                        men |= SquareSet(digit.square) - seen.kings();
                    const std::pair formation((seen.own() & men).bits(), (seen.enemy() & men).bits());
                    QCOMPARE(formations.try_emplace(numbers[window], formation).first->second, formation);
                }
            }
        }
    }
};

SHASHKI_TEST(PatternsTest);

} // namespace shashki

#include "patterns_test.moc"
