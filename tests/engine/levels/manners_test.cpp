#include "levels/manners.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class MannersTest : public QObject {
    Q_OBJECT

    static std::vector<ScoredLine> scored(std::initializer_list<int> scores) {
        std::vector<ScoredLine> lines;
        for (const int score : scores)
            lines.push_back({Score(score)});
        return lines;
    }

private slots:
    void aHardChoiceTakesLongAndARecaptureNoTime() {
        const TimeBudget blitz{180s, 2s};
        const Line quiet = test::line({}, "cd4 dc5");
        Random random(1);
        for (int count = 0; count < 20; ++count) {
            QVERIFY(thinkingTime(quiet, scored({0, -5, -100, -150, -200, -120}), blitz, random) > 10s);
            QVERIFY(thinkingTime(quiet, scored({0, -2, -5, -9}), blitz, random) < 10s);
            QVERIFY(thinkingTime(test::line({}, "cd4 bc5 d:b6"), scored({0, -5}), blitz, random) < 1s);
        }
    }

    void aBlitzGameUsesMostOfTheClockAndNeverAllOfIt() {
        Engine engine({.hashMegabytes = 1});
        Random random(8);
        for (const Milliseconds increment : {0ms, 2000ms}) {
            BySide<Milliseconds> left{{180s, 180s}};
            Line line;
            while (line.plies() < 60 && hasMove(line.position())) {
                const SearchInfo info = chooseMove(engine, line, {.level = levelFromNumber(8)}, {}, random);
                Milliseconds& own = left[line.position().toMove()];
                own -= thinkingTime(line, info.lines, {own, increment}, random);
                QVERIFY(own > 5s);
                own += increment;
                line.push(info.lines.front().moves.front());
            }
            QVERIFY2(left[Side::White] < 120s, QByteArray::number(qint64{left[Side::White].count()}));
        }
    }

    void tellsDeadAndHopelessPositionsFromOpenOnes() {
        const auto outlook = [](const QString& fen, int own) {
            return outlookOf(test::line(fen), Score(own), DrawRules::Standard, nullptr);
        };
        QCOMPARE(outlook("W:WKc1,a3:BKb8,h6", 0), Outlook::Dead);
        QCOMPARE(outlook("W:Wa1,c1:Bb8,d8,f8,h8,a7,c7", -300), Outlook::Hopeless);
        QCOMPARE(outlook({}, 0), Outlook::Open);
        QCOMPARE(outlook({}, -300), Outlook::Open);
    }

    void speaksOnlyWhenSureAndDoesNotPester() {
        const auto wordsFor = [](Manners manners, Outlook outlook) {
            QString words;
            for (int move = 0; move < 14; ++move)
                words += QString::number(static_cast<int>(manners.note(outlook)));
            return words;
        };
        QCOMPARE(wordsFor(Manners(true), Outlook::Dead), "00100000000010");
        QCOMPARE(wordsFor(Manners(true), Outlook::Hopeless), "00200000000000");
        QCOMPARE(wordsFor(Manners(false), Outlook::Hopeless), "00000000000000");
        QVERIFY(Manners::resignsAgainst(levelFromNumber(8), Position::start()));
        QVERIFY(!Manners::resignsAgainst(levelFromNumber(3), Position::start()));
        QVERIFY(!Manners::resignsAgainst(Level::Strongest, test::position("W:WKa1,Kc1,Ke1:BKh4")));
    }
};

SHASHKI_TEST(MannersTest);
#include "manners_test.moc"
