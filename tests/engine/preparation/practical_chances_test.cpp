#include "levels/computer_player.h"
#include "preparation/practical_chances.h"
#include "rules/move_generator.h"
#include "search/table_probe.h"
#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class PracticalChancesTest : public QObject {
    Q_OBJECT

    Engine engine_{{.hashMegabytes = 4}};

private slots:
    void theRepliesThatHoldAreThoseOfTheTables() {
        Engine engine({.hashMegabytes = 1, .tables = test::builtTables()});
        Random random(29);
        for (int count = 0; count < 40; ++count) {
            const Position position = test::randomPosition(random, 2);
            const std::vector<TableMove> moves =
                test::builtTables()->moves(position).value_or(std::vector<TableMove>());
            const Replies replies = countReplies(engine, Line(position));
            QCOMPARE(replies.legal, countMoves(position));
            QCOMPARE(replies.holding, std::ranges::count_if(moves, [](const TableMove& each) {
                         return scoreOf(each.value) >= Score::draw();
                     }));
        }
    }

    void eachSoundMoveIsWeighed() {
        std::vector<PracticalMove> sound;
        const Line line = test::line({}, "cd4 ba5");
        weighSoundMoves(engine_, line, {}, [&](const PracticalMove& move) { sound.push_back(move); });
        QVERIFY(sound.size() > 1 && std::ssize(sound) < countMoves(line.position()));
        for (const PracticalMove& move : sound) {
            QCOMPARE(move.replies.legal, countMoves(line.position().after(move.line.moves.front())));
            QVERIFY(move.replies.holding >= 1 && move.replies.holding <= move.replies.legal);
            QVERIFY(move.replies.holding > 1 || move.replies.legal == 1 || move.onlyMoves > 0);
        }
    }

    void eachTrapIsSoundNaturalAndLosing() {
        const Line line = test::line({}, "cd4 dc5 bc3 fg5 cb4 gh4 b:d6 e:c5");
        const std::vector<Trap> traps = findTraps(engine_, line, {.nodes = 4'000'000, .time = std::nullopt});
        QVERIFY(!traps.empty());
        Engine other({.hashMegabytes = 4});
        Engine club({.hashMegabytes = 0});
        for (const Trap& trap : std::span(traps).first(std::min<std::size_t>(traps.size(), 2))) {
            const Line set = trap.line.truncated(trap.slipPly - 1);
            QVERIFY(set.truncated(line.plies()) == line && set.position().toMove() == Side::Black);
            QVERIFY(abs(other.search(set, {.nodes = 600'000}).score()) < Score(35));
            QVERIFY(other.search(trap.line.truncated(trap.slipPly), {.nodes = 600'000}).score() > Score(50));
            QVERIFY(
                std::ranges::any_of(likelyMoves(club, set, levelFromNumber(6)), [&](const LikelyMove& each) {
                    return each.move == trap.line.moves()[set.plies()] && each.share >= 0.1;
                }));
        }
    }

    void aFinishedGameHasNoTraps() { QVERIFY(findTraps(engine_, test::line("W:Wc3:Bd4", "c3:e5")).empty()); }
};

SHASHKI_TEST(PracticalChancesTest);
#include "practical_chances_test.moc"
