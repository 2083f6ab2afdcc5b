#include "preparation/player_lines.h"
#include "preparation/player_search.h"
#include "printed/game_parser.h"
#include "support/base_games.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace shashki;

class PlayerTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::vector<SharedGames> bases_;

    GameList blackGames() const { return gamesOfPlayer(bases_, {.name = "семенов"}, Side::Black); }

private slots:
    void initTestCase() {
        const auto game = [](const char* black, int year, const char* moves) {
            return QString("[White \"Other\"][Black \"%1\"][Date \"%2\"] %3\n\n")
                .arg(black)
                .arg(year)
                .arg(moves)
                .toUtf8();
        };
        bases_ = {test::gamesIn(
            test::writeFile(folder_.filePath("games.pdn"),
                            game("Семёнов А.", 2001, "1. cd4 ba5 2. bc3 0-1") +
                                game("Семёнов А.", 2001, "1. cd4 ba5 2. dc5 1-1") +
                                game("Семенов А.", 2002, "1. cd4 ba5 2. bc3 0-1") +
                                game("Семёнов Андрей", 2003, "1. cd4 bc5 2. d:b6 a:c5 3. bc3 cb4 1-0") +
                                game("Семёнов А.", 2003, "1. cd4 bc5 2. d:b6 a:c5 3. bc3 cb4 1-0") +
                                game("Иванов Б.", 2003, "1. gh4 1-0")))};
    }

    void spellingsAreOfferedJoinedAndParted() {
        PlayerFilter filter{.name = "Семенов А."};
        const std::vector<Spelling> spellings = spellingsOf(bases_, filter, 10);
        QCOMPARE(spellings.size(), 3U);
        QVERIFY(spellings[0].name == "Семёнов А." && spellings[0].games == 3 && spellings[1].isHis);
        QVERIFY(spellings[2].name == "Семёнов Андрей" && !spellings[2].isHis);
        QCOMPARE(gamesOfPlayer(bases_, filter, Side::Black).size(), 4);
        QCOMPARE(gamesOfPlayer(bases_, filter, Side::White).size(), 0);
        filter.joined << "Семёнов Андрей";
        QCOMPARE(gamesOfPlayer(bases_, filter, Side::Black).size(), 5);
        filter.parted << "Семенов А.";
        filter.fromYear = 2002;
        QVERIFY(tallyOf(gamesOfPlayer(bases_, filter, Side::Black)) == (GameTally{2, 2, 0, 0}));
        QCOMPARE(tallyByYear(blackGames()).front().name, "2003");
    }

    void findsWhereHeScoresBadlyAndWhatHeRepeats() {
        const PlayerLines lines(blackGames(), Side::Black);
        const std::vector<PlayedLine> weak = lines.weakLines(5);
        QCOMPARE(weak.size(), 1U);
        QCOMPARE(weak[0].line, test::line({}, "cd4 bc5 d:b6 a:c5"));
        QCOMPARE(weak[0].tally.whiteWins, 2);

        Engine engine({.hashMegabytes = 1});
        const std::vector<RepeatedError> errors = lines.repeatedErrors(engine);
        QCOMPARE(errors.size(), 1U);
        QCOMPARE(errors[0].line, test::line({}, "cd4 bc5 d:b6 a:c5 bc3 cb4"));
    }

    void hisLinesMeetARepertoire() {
        const Repertoire white(Side::White, std::array{*parseGame("1. cd4 ba5 2. gh4 (2. dc5) *")});
        QStringList found;
        for (const Meeting& met : PlayerLines(blackGames(), Side::Black).meetings(white))
            found << test::text(met.line.positionAt(met.line.plies() - 1), met.line.moves().back()) +
                         QString(" %1 %2").arg(static_cast<int>(met.kind)).arg(met.tally.games);
        QCOMPARE(found, (QStringList{"g3-h4 1 3", "b6-c5 0 2", "d4-c5 2 1"}));

        const std::vector<CommonDeparture> left = commonDepartures(findGames(bases_), white, 1);
        QCOMPARE(left.size(), 2U);
        QVERIFY(left[0].departure.after() == test::line({}, "cd4 bc5") && left[0].tally.games == 2);
        QCOMPARE(left[1].departure.after(), test::line({}, "cd4 ba5 bc3"));
    }

    void hisOpeningsArePlayedAsOftenAsHePlaysThem() {
        const GameList games = blackGames();
        const Line line = test::line({}, "cd4");
        Random random(1);
        int flank = 0;
        for (int count = 0; count < 1000; ++count)
            flank += int{moveAsPlayed(games, line, random) == test::move(line.position(), "ba5")};
        QVERIFY(flank > 550 && flank < 650);
        QVERIFY(!moveAsPlayed(games, test::line({}, "gh4"), random));
    }
};

SHASHKI_TEST(PlayerTest);
#include "player_test.moc"
