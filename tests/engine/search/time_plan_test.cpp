#include "platform/random.h"
#include "search/time_plan.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {

using namespace std::chrono_literals;

class TimePlanTest : public QObject {
    Q_OBJECT

    static TimePlan planFor(TimeBudget clock) { return planTime({.clock = clock}, Position::start()); }

private slots:
    void aFixedTimeIsUsedInFull() {
        const TimePlan plan = planTime({.moveTime = 250ms}, Position::start());
        QVERIFY(plan.deadline == 250ms);
        QVERIFY(!plan.target);
    }

    void neverPlansPastTheFlag() {
        Random random(4);
        for (int trial = 0; trial < 2000; ++trial) {
            const TimeBudget clock{Milliseconds(1 + random.below(1 << random.below(22))),
                                   Milliseconds(random.below(10'000)),
                                   trial % 2 == 0 ? std::optional(random.below(40)) : std::nullopt};
            const TimePlan plan = planFor(clock);
            QVERIFY(*plan.deadline < clock.remaining);
            QVERIFY(*plan.target <= *plan.deadline);
        }
    }

    void spendsTheIncrementAndWhatANewPeriodFrees() {
        const Microseconds plain = *planFor({60s}).target;
        QVERIFY(plain > 1s && plain < 3s);
        QVERIFY(*planFor({60s, 2s}).target > plain + 1s);
        QVERIFY(*planFor({60s, 0s, 2}).target > 15s);
    }
};

SHASHKI_TEST(TimePlanTest);

} // namespace shashki

#include "time_plan_test.moc"
