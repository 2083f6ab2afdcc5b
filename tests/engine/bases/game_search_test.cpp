#include "bases/game_search.h"
#include "support/pdn_samples.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

namespace {

QString numbersOf(const std::vector<FoundGame>& games) {
    QString numbers;
    for (const FoundGame& found : games)
        numbers += QString::number(found.number);
    return numbers;
}

} // namespace

class GameSearchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const char* text =
            "[White \"Королёв\"][Black \"Иванов\"][Date \"7.5.1983\"] 1. cd4 dc5 2. bc3 fg5 3. cb4 1-0\n"
            "[White \"Иванов\"][Black \"Королев\"][Date \"1983.\"][Event \"Кубок\"] 1. cd4 fg5 2. bc3 dc5 3. "
            "cb4 1-1\n"
            "[White \"Абаев\"][Black \"?\"][Date \"1990.01.02\"] 1. cd4 dc5 2. dc3 0-1\n"
            "[White \"Яшин\"] 1. Free *";
        const OpeningNames names = [this](const Position& position) {
            return position == city_ ? "City Game" : "";
        };
        for (PdnEntry& entry : test::readAll(text))
            games_.push_back(std::make_shared<CollectedGame>(std::move(entry), names));
    }

    void filters() {
        const auto found = [this](const GameFilter& filter) { return numbersOf(findGames(games_, filter)); };
        QCOMPARE(found({}), "1234");
        QCOMPARE(found({.player = " КОРОЛЕВ"}), "12");
        QCOMPARE(found({.player = "королёв", .colour = Side::Black}), "2");
        QCOMPARE(found({.event = "куб"}), "2");
        QCOMPARE(found({.opening = "city"}), "12");
        QCOMPARE(found({.opening = "cd4 dc5 system"}), "3");
        QCOMPARE(found({.from = {1983, 6}}), "23");
        QCOMPARE(found({.to = {1983}}), "12");
        QCOMPARE(found({.result = GameResult::Draw}), "2");
        QCOMPARE(found({.position = PositionQuery{city_}}), "12");
        QCOMPARE(found({.position = PositionQuery{Position::start()}}), "123");
        QCOMPARE(found({.onlyUnreadable = true}), "4");
    }

    void sorts() {
        std::vector<FoundGame> found = findGames(games_, {});
        sortGames(found, GameOrder::White, Qt::AscendingOrder);
        QCOMPARE(numbersOf(found), "3214");
        sortGames(found, GameOrder::Date, Qt::DescendingOrder);
        QCOMPARE(numbersOf(found), "3124");
    }

    void countsWhatWasPlayed() {
        const Position position = test::line({}, "cd4").position();
        const std::vector<PlayedMove> moves = movesPlayed(findGames(games_, {}), position);
        QCOMPARE(moves.size(), 2U);
        QCOMPARE(test::text(position, moves[0].move), "d6-c5");
        QCOMPARE(moves[0].tally.games, 2);
        QCOMPARE(movesPlayed(findGames(games_, {}), city_)[0].tally.score(Side::White), 0.75);
    }

    void aPackedLineFindsEachOfItsPositions() {
        Random random(3);
        for (int count = 0; count < 100; ++count) {
            const Line line = test::randomGame(random, 100);
            const PackedLine packed(line);
            for (int ply = 0; ply < line.plies(); ++ply) {
                const auto visit = packed.find({line.positionAt(ply)});
                QVERIFY(visit && visit->ply <= ply && line.positionAt(visit->ply) == line.positionAt(ply));
                QVERIFY(visit->next == line.moves()[visit->ply]);
            }
        }
    }

    void dates_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text : {"1983.12.07", "7.12.1983", "1983-12-07T10:30", "07/12/83", "19831207",
                                 "7 декабря 1983 г.", "Dec 7, 1983", "5-7.12.1983"})
            QTest::newRow(text) << "1983-12-07";
        for (const char* text : {"1983.", "1983.??.??", "??.??.1983", "1983-1984", "1983.00.00"})
            QTest::newRow(text) << "1983";
        QTest::newRow("12/25/1983") << "1983-12-25";
        QTest::newRow("1.2.03") << "2003-02-01";
        QTest::newRow("май 1983") << "1983-05";
        QTest::newRow("март 1983") << "1983-03";
        QTest::newRow("1983.02.31") << "1983-02";
        QTest::newRow("????.12.07") << "";
        QTest::newRow("soon") << "";
    }
    void dates() {
        const GameDate date = GameDate::parse(QTest::currentDataTag());
        QTEST(date.isKnown() ? date.tagValue().remove(".??").replace('.', '-') : QString(), "expected");
    }

    void datesAreShownAsTheLocaleHasThem() {
        const QLocale usual;
        QLocale::setDefault(QLocale(QLocale::Russian));
        const QString shown = GameDate::parse("1983.12.07").text();
        QLocale::setDefault(usual);
        QCOMPARE(shown, "07.12.1983");
    }

private:
    Position city_ = test::line({}, "cd4 dc5 bc3 fg5").position();
    std::vector<SharedGame> games_;
};

SHASHKI_TEST(GameSearchTest);
#include "game_search_test.moc"
