#include "bases/game_search.h"
#include "bases/table_draft.h"
#include "support/pdn_samples.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

#include <random>

using namespace shashki;

namespace {

QString numbersOf(const GameList& games) {
    QString numbers;
    for (int index = 0; index < games.size(); ++index)
        numbers += QString::number(games[index].number());
    return numbers;
}

SharedGames tableOf(const QByteArray& text, const OpeningNames* openings = nullptr) {
    const GameTable none;
    TableDraft draft(none, nullptr);
    for (PdnEntry& entry : test::readAll(text))
        draft.add(std::move(entry.text));
    return std::make_shared<GameTable>(draft.finish(openings));
}

/// Some of what stands in `position`, as a user would ask for it.
PositionQuery queryFrom(const Position& position, std::mt19937& random) {
    PositionQuery query{.eitherColour = random() % 2 == 0};
    const Position drawn = random() % 2 == 0 ? position : position.mirrored();
    for (const Square square : SquareSet::board()) {
        if (random() % 6 != 0)
            continue;
        query.pattern = query.pattern.with(square, drawn.pieceAt(square));
        query.empty |= drawn.vacant() & SquareSet(square);
    }
    if (random() % 3 == 0)
        query.material = PieceCounts::of(drawn);
    if (random() % 4 == 0)
        query.exact = drawn;
    return query;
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
        const OpeningNames names({{city_, "City Game"}});
        games_ = {tableOf(text, &names)};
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
        GameList found = findGames(games_, {});
        sortGames(found, GameOrder::White, Qt::AscendingOrder);
        QCOMPARE(numbersOf(found), "3214");
        sortGames(found, GameOrder::Date, Qt::DescendingOrder);
        QCOMPARE(numbersOf(found), "3124");
    }

    void sortsTheNamesOfSeveralBasesTogether() {
        GameList found = findGames({games_[0], tableOf("[White \"Яшин\"] *\n[White \"Белов\"] *\n")});
        sortGames(found, GameOrder::White, Qt::DescendingOrder);
        QCOMPARE(numbersOf(found), "411223");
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
            const std::string packed = PackedLine::pack(line);
            PackedLine::Cursor cursor{PackedLine(packed)};
            for (int ply = 0; ply < line.plies(); ++ply, cursor.step()) {
                QVERIFY(cursor.position() == line.positionAt(ply) && cursor.nextMove() == line.moves()[ply]);
                const auto visit = PositionSearch({line.positionAt(ply)}).find(PackedLine(packed));
                QVERIFY(visit && visit->ply() <= ply && visit->position() == line.positionAt(ply));
            }
            QVERIFY(cursor.isAtEnd() && cursor.position() == line.position());
        }
    }

    void theSearchAgreesWithTryingEveryPosition() {
        Random random(5);
        std::mt19937 choices(5);
        for (int count = 0; count < 400; ++count) {
            const Line whole = test::randomGame(random, 100);
            const int skipped = count % 2 == 0 ? 0 : whole.plies() / 3;
            const Line line(whole.positionAt(skipped), whole.moves().subspan(skipped));
            const PositionQuery query =
                queryFrom(whole.positionAt(static_cast<int>(choices() % (whole.plies() + 1))), choices);
            int expected = 0;
            while (expected <= line.plies() && !query.fits(line.positionAt(expected)))
                ++expected;
            const std::string packed = PackedLine::pack(line);
            const auto visit = PositionSearch(query).find(PackedLine(packed));
            QCOMPARE(visit ? visit->ply() : line.plies() + 1, expected);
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
    std::vector<SharedGames> games_;
};

SHASHKI_TEST(GameSearchTest);
#include "game_search_test.moc"
