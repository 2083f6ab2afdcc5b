#include "game/arbiter.h"
#include "game/exchange.h"
#include "levels/computer_player.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ComputerPlayerTest : public QObject {
    Q_OBJECT

    Engine engine_{{.hashMegabytes = 1}};
    Random random_{1};

    SearchInfo answer(const Line& line, const ComputerPlayer& player) {
        return chooseMove(engine_, line, player, {.nodes = 200'000}, random_);
    }

    Move moveAt(int level, const Line& line) {
        return answer(line, {levelFromNumber(level)}).lines[0].moves[0];
    }

    int giftsAt(int level, const Line& line) {
        int gifts = 0;
        for (int round = 0; round < 60; ++round)
            gifts += -leadAfterCaptures(line.position().after(moveAt(level, line))) <
                     materialLead(line.position());
        return gifts;
    }

private slots:
    void everyLevelHasANameOfItsOwn() {
        QSet<QString> names;
        for (int level = 1; level <= 10; ++level)
            names << levelName(levelFromNumber(level));
        QCOMPARE(names.size(), 10);
    }

    void onlyTheFirstLevelsGivePiecesAway() {
        // b4-c5 and f4-e5 would each lose a man to a plain capture.
        const Line line = test::line("W:Wa1,c1,g1,b4,f4:Bb6,d6,f6,b8,h8");
        QVERIFY(giftsAt(1, line) > 0);
        for (int level = 3; level <= 6; ++level)
            QCOMPARE(giftsAt(level, line), 0);
    }

    void aCarefulLevelStillSacrifices() {
        const Line line = test::line("W:Wg1,d2:BKc5");
        QCOMPARE(test::text(line.position(), moveAt(3, line)), "d2-e3");
    }

    void theFirstLevelFinishesAWonGame() {
        for (const char* fen :
             {"W:WKa1,Kc1,e3,g3:Bb8,h8", "W:Wa1,c1,e1,g1,b2,d2:Bd8,h8", "B:WKc1:BKh8,Kb8,Kd8,Kf8,a7"}) {
            Line line = test::line(fen);
            const Side winner = line.position().toMove();
            while (!arbitrate(line, DrawRules::Standard, nullptr).isOver())
                line.push(moveAt(line.position().toMove() == winner ? 1 : 6, line));
            QVERIFY2(arbitrate(line, DrawRules::Standard, nullptr).result == winFor(winner), fen);
        }
    }

    void aLevelIsTheSameFromTheSameSeed() {
        const auto game = [] {
            Engine engine({.hashMegabytes = 1});
            Random random(5);
            Line line;
            while (line.plies() < 16)
                line.push(chooseMove(engine, line, {levelFromNumber(5)}, {}, random).lines[0].moves[0]);
            return line;
        };
        QVERIFY(game() == game());
    }

    void strongerLevelsKnowMoreOfTheBook() {
        const Line line = test::line({}, "cd4 dc5 bc3 fg5");
        QCOMPARE(answer(line, {Level::Strongest, shippedBooks()}).nodes, 0U);
        QCOMPARE(answer(line, {levelFromNumber(7), shippedBooks()}).nodes, 0U);
        QVERIFY(answer(line, {levelFromNumber(2), shippedBooks()}).nodes > 0);
        QVERIFY(answer(line, {Level::Strongest, shippedBooks(), BookStyle::Off}).nodes > 0);
    }

    void theUsersLessonsArePlayedOnlyOnRequest() {
        const Line line = test::line("W:Wa1,c1,g1,b4,f4:Bb6,d6,f6,b8,h8");
        Book book;
        book.lessons = {{.line = test::line(test::fen(line.start()), "b4-c5")}};
        ComputerPlayer player{Level::Strongest, {.own = std::make_shared<const Book>(book)}};
        QVERIFY(answer(line, player).nodes > 0);
        player.ownBookFirst = true;
        QCOMPARE(answer(line, player).nodes, 0U);
    }

    void noLevelFollowsABookRoundInCircles() {
        const Line circle = test::line("W:WKc1,h2:BKb8,h6", "cd2 ba7 dc1 ab8");
        Book book;
        book.entryFor(circle.start()).moves = {{circle.moves().front()}};
        for (const int level : {5, 10}) {
            const ComputerPlayer player{
                levelFromNumber(level), {.own = std::make_shared<const Book>(book)}, BookStyle::Varied, true};
            QCOMPARE(answer(Line(circle.start()), player).nodes, 0U);
            QVERIFY(answer(circle, player).nodes > 0);
        }
    }

    void fullStrengthPlaysALessonThatNoTableCovers() {
        const Line line = test::line("W:WKa1,Ka5,Ka7:Ba3,Kh6");
        const SearchInfo found = answer(line, {Level::Strongest, shippedBooks()});
        QCOMPARE(found.nodes, 0U);
        QCOMPARE(test::text(line.position(), found.lines[0].moves[0]), "a1-g7");
        QVERIFY(answer(line, {levelFromNumber(9), shippedBooks()}).nodes > 0);
    }
};

SHASHKI_TEST(ComputerPlayerTest);

#include "computer_player_test.moc"
