#include "game/clock.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    static constexpr BySide<TimeControl> odds{{TimeControl{180s, 2s}, TimeControl{60s}}};
    static constexpr Clock::Instant noon{12h};

private slots:
    void onlyTheRunningFaceLosesTime() {
        Clock clock(odds);
        clock.start(Side::White, noon);
        QCOMPARE(clock.reading(noon + 5s), (Clock::Reading{{175s, 60s}}));
        clock.start(Side::Black, noon + 5s);
        clock.start(Side::Black, noon + 6s);
        QCOMPARE(clock.reading(noon + 7500ms), (Clock::Reading{{175s, 57500ms}}));
    }

    void aMoveEarnsTheIncrementAndAPauseDoesNot() {
        Clock clock(odds);
        clock.start(Side::White, noon);
        clock.stop(noon + 1s);
        QCOMPARE(clock.remaining(Side::White, noon + 1h), 179000ms);
        clock.start(Side::White, noon + 1h);
        clock.press(Side::White, noon + 1h + 4s);
        QCOMPARE(clock.remaining(Side::White, noon + 2h), 177000ms);
        QVERIFY(!clock.running());
    }

    void movesOfLessThanAMillisecondAddUp() {
        Clock clock(odds);
        for (int move = 0; move < 1000; ++move) {
            clock.start(Side::Black, noon);
            QVERIFY(clock.press(Side::Black, noon + 400us));
        }
        QCOMPARE(clock.remaining(Side::Black, noon), 59600ms);
    }

    void aMarginForgivesAnOverdraft() {
        Clock clock({{{{10ms, 5ms}, {10ms, 5ms}}}}, 50ms);
        clock.start(Side::White, noon);
        QVERIFY(clock.press(Side::White, noon + 59ms));
        QCOMPARE(clock.remaining(Side::White, noon), 5ms);
        clock.start(Side::Black, noon);
        QVERIFY(!clock.press(Side::Black, noon + 61ms));
    }

    void aFallenFlagStaysDown() {
        Clock clock(odds);
        clock.start(Side::White, noon);
        QVERIFY(!clock.hasFlagFallen(Side::White, noon + 179999ms));
        QVERIFY(clock.hasFlagFallen(Side::White, noon + 180s));
        clock.press(Side::White, noon + 181s);
        QCOMPARE(clock.remaining(Side::White, noon + 181s), 0ms);
    }
};

SHASHKI_TEST(ClockTest);
#include "clock_test.moc"
