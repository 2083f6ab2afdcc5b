#include "play/level_results.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace shashki;
using namespace std::chrono_literals;

class LevelResultsTest : public QObject {
    Q_OBJECT

    /// "W3 l3": a win at level 3, then a loss there with help.
    static LevelResults resultsOf(const QString& games) {
        LevelResults results;
        for (const QString& game : games.split(' ')) {
            results.games.push_back(
                {levelFromNumber(game.mid(1).toInt()),
                 static_cast<LevelGame::Outcome>(QString("WDL").indexOf(game[0].toUpper())),
                 game[0].isLower()});
        }
        return results;
    }

    static bool counts(const GameSetup& setup, int moves = 1) {
        PlayedGame game = PlayedGame::begin(setup, Side::White);
        game.moves.resize(moves);
        game.ending = {GameResult::BlackWins, GameEnding::Cause::Resignation};
        return levelGameOf(game).has_value();
    }

private slots:
    void suggestion_data() {
        QTest::addColumn<QString>("games");
        QTest::addColumn<int>("level");
        QTest::newRow("a win leads up") << "W3" << 4;
        QTest::newRow("a win with help does not") << "w3 w3 w3" << 3;
        QTest::newRow("nor one after two losses") << "L3 L3 W3" << 3;
        QTest::newRow("old losses are forgotten") << "L3 L3 L3 W3 W3" << 4;
        QTest::newRow("one loss is no reason to go down") << "W3 L4" << 4;
        QTest::newRow("two are, with help or without") << "l4 W3 L4" << 3;
        QTest::newRow("a draw keeps the level") << "L4 L4 D4" << 4;
        QTest::newRow("there is none below the first") << "L1 L1" << 1;
        QTest::newRow("or above the last") << "W10" << 10;
    }

    void suggestion() {
        QFETCH(QString, games);
        QTEST(numberOf(*resultsOf(games).suggestedLevel()), "level");
    }

    void onlyEvenGamesAgainstALevelCount() {
        const Position other = test::position("W:Wa1,c1:Bb8");
        QVERIFY(counts({}) && counts({.help = Help::None}) && counts({.start = other, .ballot = true}));
        QVERIFY(!counts({}, 0));
        QVERIFY(!counts({.mode = PlayMode::TwoPeople}) && !counts({.mode = PlayMode::Watch}));
        QVERIFY(!counts({.strength = {.kind = Strength::Kind::Depth}}));
        QVERIFY(!counts({.start = other}) && !counts({.odds = 1}));
        QVERIFY(!counts({.givenMoves = {test::move(Position::start(), "c3-d4")}}, 2));
        QVERIFY(!counts({.clocks = {{{TimeControl{600s}, TimeControl{6s}}}}}));
    }

    void storedResultsAreReadWholeOrNotAtAll() {
        const LevelResults results = resultsOf("d7");
        QCOMPARE(fromJson<LevelResults>(toJson(results))->games, results.games);
        const QJsonObject game = toJson(results)["games"].toArray().first().toObject();
        QVERIFY(!fromJson<LevelResults>(QJsonObject{{"games", 3}}));
        for (const QString& key : game.keys()) {
            QJsonObject spoilt = game;
            spoilt[key] = 11;
            QVERIFY2(!fromJson<LevelResults>(QJsonObject{{"games", QJsonArray{spoilt}}}), qPrintable(key));
        }
    }
};

SHASHKI_TEST(LevelResultsTest);
#include "level_results_test.moc"
