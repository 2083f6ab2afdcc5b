#include "coach/cause_finder.h"
#include "coach/explanation.h"
#include "coach/review_notes.h"
#include "coach/review_story.h"
#include "coach/tactic.h"
#include "game/threats.h"
#include "levels/computer_player.h"
#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ExplanationTest : public QObject {
    Q_OBJECT

    static ReviewOptions quickly() { return {.moveTime = Milliseconds(2)}; }

    /// By plain minimax: whether `attacker` comes to what it has at `end` within `plies`, against any
    /// defence.
    static bool forces(const Position& position, int plies, Side attacker, const Position& end) {
        const auto lead = [attacker](const Position& each) {
            return each.pieces(attacker).count() - each.pieces(opponent(attacker)).count();
        };
        if (!hasMove(position))
            return winnerAt(position) == attacker;
        if (!mustCapture(position) && hasMove(end) && lead(position) >= lead(end))
            return true;
        const auto goesOn = [&](Move move) {
            return plies > 0 && forces(position.after(move), plies - 1, attacker, end);
        };
        const MoveList moves = legalMoves(position);
        return position.toMove() == attacker ? std::ranges::any_of(moves, goesOn)
                                             : std::ranges::all_of(moves, goesOn);
    }

    static void checkAgainstTheBoard(const Explanation& why, const Cause& cause) {
        const Line& line = cause.line;
        for (int ply = 0; ply < line.plies(); ++ply) {
            QVERIFY(legalMoves(line.positionAt(ply)).contains(line.moves()[ply]));
            QVERIFY(cause.kind != Cause::Kind::Shot || ply % 2 == 0 || line.moves()[ply].isCapture());
        }
        QVERIFY((cause.men - line.start().occupied()).empty());
        if (cause.isTactic())
            QVERIFY(!mustCapture(line.position()) &&
                    (gainAt(line, line.plies(), cause.attacker()) >= 0 || !hasMove(line.position())));
        if (cause.crisis > 0)
            QCOMPARE(std::ssize(cause.tries), countMoves(line.positionAt(cause.crisis)));
        for (const Line& tried : cause.tries)
            QVERIFY(tried.start() == line.positionAt(cause.triesPly()) &&
                    (gainAt(tried, tried.plies(), cause.attacker()) +
                             gainAt(line, cause.triesPly(), cause.attacker()) >=
                         0 ||
                     !hasMove(tried.position())));
        if (cause.kind == Cause::Kind::Fork || cause.kind == Cause::Kind::Attack)
            QVERIFY(isThreatened(line.positionAt(1)) && everyMoveLoses(line.positionAt(1)));
        if (cause.kind == Cause::Kind::Loose)
            QVERIFY(cause.given() == 0 && !why.refutation.moves().front().isCapture());
        if (cause.isTactic() && why.isAllowed())
            QCOMPARE(why.pieces(),
                     why.refutation.moves().front().captured().count() + cause.given() - cause.taken());
        if (why.isForced() && why.pieces() < 0 && line.plies() <= 7)
            QVERIFY(forces(line.start(), line.plies(), cause.attacker(), line.position()));
    }

    Explanation explained(const QString& fen, const QString& move) {
        const Line line = test::line(fen, move);
        return explain(line.start(), reviewGame(engine_, line, {.moveTime = Milliseconds(30)}).moves.front());
    }

    Engine engine_{{.hashMegabytes = 1}};

private slots:
    void readsTheBlowOffTheLine_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const char* fen, const char* moves, const char* sentence) {
            QTest::newRow(name) << fen << moves << sentence;
        };
        row("a loose man", "W:Wc3,a1:Bd4,h8", "c3:e5", "White can take the man on d4 for nothing.");
        row("a shot", "W:Wf2,a3,e3,d4:Bb6,d6,g7,h8", "d4-c5 d6:b4 a3:c5:a7",
            "White can give one man and take two.");
        row("a shot that crowns", "W:Wg1,d2,c3,d4,h4,g5:Ba3,h6,d6,c7,e7,g7", "g5-f6 g7:e5 d4:f6:d8:b6",
            "White can give one man and take three, reaching the last row.");
        row("a fork", "W:We3,a1:Be5,g3,h8", "e3-f4 e5-d4 f4:h2",
            "White can step in between e5 and g3 and win material.");
        row("a line with free replies proves nothing", "B:Wg1,h2,a3,f6:Be3,b6,h6,h8",
            "h6-g5 f6:h4 e3-d2 a3-b4 d2-c1", "");
        row("a king is caught", "W:Wb2,h2,a3,Kf8:BKd2,a5,b8,h8", "b2-c3 d2:b4 a3:c5",
            "White can give one piece and catch the king.");
        row("no move is left", "W:Wa1,c1:Ba3", "a1-b2",
            "White can block every piece, so that no move is left.");
        row("an even exchange", "", "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5", "");
    }

    void readsTheBlowOffTheLine() {
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, sentence);
        const Line line = test::line(fen, moves);
        const std::optional<Cause> tactic = tacticIn(line.start(), line.moves());
        QCOMPARE(tactic ? describeChance(*tactic, Notation::Full) : QString(), sentence);
    }

    void namesTheCause_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* fen, const char* move, const char* words) {
            QTest::newRow(name) << fen << move << words;
        };
        row("an outpost", "B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,b4,h4:Bc5,e5,b6,h6,a7,c7,e7,b8,d8,f8,h8", "e5-f4",
            "Black's outpost on f4 comes under attack and lacks support. Now the attack on f4 cannot be met "
            "without loss");
        row("the same under every compiler", "B:Wc1,e1,d2,h2,e3,d4,f4:Ba3,d6,f6,h6,c7,f8,h8", "h8-g7",
            "The best answer is d2-c3.");
        row("a shot that cannot be parried",
            "B:Wa1,c1,e1,g1,b2,d2,f2,a3,g3,f4,h4:Bd4,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8", "d6-c5",
            "After g1-h2 White threatens the shot f4-g5 h6:f4 g3:e5:c3.");
        row("a bind", "B:We1,d2,f2,h2,a3,c3,e3,d4,h4:Ba5,g5,b6,h6,e7,g7,b8,d8,h8", "e7-f6",
            "Black's men on f6, g5, g7, h6 and h8 are held in a bind");
        row("a combination comes before the man that falls in the end",
            "W:Wg1,b2,d2,f2,a3,e3,h4:Ba5,c5,f6,h6,e7,d8,f8", "d2-c3",
            "the combination c5-b4 a3:c5 e7-d6 c5:e7:g5 h6:f4:d2:b4.");
        row("the opposition", "W:Wd2,f2,a3,f4:Bh4,b6,f6,h6", "d2-c3",
            "Better was a3-b4: then White has the opposition");
        row("the opposition, though a runner comes later", "B:Wa3,g3,f4,h6:Be5,f6,c7,e7", "c7-d6",
            "White has the opposition");
        row("a move that a shot bars", "B:Wc1,b2,f2,e3,h4,c5:Ba3,g5,a7,c7,e7,f8", "e7-f6",
            "Black cannot play g5-f4 because of g3:e5:g7 f8:h6.");
        row("a man that is won back is counted",
            "B:Wa1,c1,b2,d2,f2,h2,a3,e3,g3,d4,h4:Ba5,c5,g5,f6,h6,c7,e7,b8,d8,f8,h8", "g5-f4",
            "take three men and give back only two.");
        row("a loss at once is said first", "W:Wa1,c1,e1,g1,b2,d2,h2,c3,h6:Bb4,h4,a5,f6,a7,e7,b8,d8,f8,h8",
            "h6-g7", "It loses material to f8:h6.");
        row("a race", "B:Wh2,c3,a5,c5:Be5,g5,h6,a7", "e5-f4", "a king");
        row("to be taken back is no loss",
            "B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,g3,c5:Bg5,b6,d6,f6,a7,c7,e7,g7,b8,d8,f8,h8", "d6:b4",
            "With b6:d4 Black had a chance to take two men and give back only one.");
    }

    void namesTheCause() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        QFETCH(QString, words);
        const QString text = describe(explained(fen, move), Notation::Full, Detail::WithLine);
        QVERIFY2(text.contains(words), qPrintable(text));
    }

    void claimsNothingFalse_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* fen, const char* move, const char* words) {
            QTest::newRow(name) << fen << move << words;
        };
        row("a man that is won back", "W:Wc1,e1,g1,c3,e3,h4,a5:Bh2,c5,e5,e7,g7,d8,f8", "c3-b4",
            "for nothing");
        row("a road that another capture shuts",
            "B:Wa1,e1,g1,f2,a3,e3,b4,f4,h4,a5:Bc5,d6,f6,h6,a7,c7,e7,g7,b8,f8", "f6-e5", "break through");
        row("a king that is made after the best move too", "B:Wa1,a3,d4,a5,b6,a7:Bg3,g5,f6,b8,f8", "f8-e7",
            "a king");
        row("a threat that is there after the best move too", "B:Wc1,e1,d2,h2,e3,d4,f4:Ba3,d6,f6,h6,c7,f8,h8",
            "h8-g7", "threatens");
        row("a fork that the defender need not walk into", "B:Wa1,f2,e3,g3,d4,h4:Ba5,g5,d6,f6,g7,b8", "d6-e5",
            "at once");
        row("an attack that is simply met", "B:Wc1,e1,g1,b2,d2,f2,c3,g3:Bb4,a5,g5,h6,a7,c7,d8,f8", "d8-e7",
            "no good way");
        row("a crowded flank in a game that is lost by force",
            "B:We1,g1,d2,c3,g3,b4,d4:Ba5,e5,g5,f6,e7,b8,f8", "g5-f4", "crowd");
        row("a road that only a lack of moves opens", "B:Wc1,a3,c3,d4,f4,c5:Ba5,f6,h6,c7,e7,b8", "b8-a7",
            "heads for a king");
    }

    void claimsNothingFalse() {
        QFETCH(QString, fen);
        QFETCH(QString, move);
        QFETCH(QString, words);
        const QString text = describe(explained(fen, move), Notation::Full);
        QVERIFY2(!text.contains(words), qPrintable(text));
    }

    void showMePlaysEachTryWhereNoMoveIsSafe() {
        const Explanation why =
            explained("B:Wa1,c1,e1,g1,b2,d2,f2,a3,g3,f4,h4:Bd4,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8", "d6-c5");
        QVERIFY(why.cause && why.cause->crisis > 0);
        const Demonstration shown = why.shown();
        const Position& crisis = shown.lines.front().position();
        QVERIFY(shown.marked.any() && (shown.marked - shown.lines.front().start().occupied()).empty());
        QCOMPARE(std::ssize(shown.lines), 1 + std::min(countMoves(crisis), 4));
        for (const Line& tried : std::span(shown.lines).subspan(1))
            QVERIFY(tried.start() == crisis && gainAt(tried, tried.plies(), Side::White) > 0);
    }

    void theStoryHasEveryTurn() {
        const Line game = test::line({}, "c3-d4 b6-a5 b2-c3");
        const auto error = [&](int ply, int best, int score) {
            const Move move = game.moves()[ply - 1];
            return ReviewedMove{ply,          game.positionAt(ply - 1).toMove(),
                                move,         Judgement::Blunder,
                                Score(score), {Score(best), {move}}};
        };
        const QStringList story =
            storyOf(game, {{error(1, 0, -10), error(2, 10, -300), error(3, 300, -200)}}, Notation::Full)
                .replace(QChar::Nbsp, ' ')
                .split('\n');
        QCOMPARE(story.size(), 3);
        QCOMPARE(story[1], "It turned again at 2. b2-c3??, where White was well on top. White stood better, "
                           "and now stands worse.");
    }

    void aManThrownAwayInALostGameIsNoGoodMove() {
        const Line line = test::line("W:Wa1,c1,e1,c3,g1:Bc5,d6,b6,f6,h6,f8,h8,b8");
        const auto reviewed =
            reviewMove(engine_, line, test::move(line.position(), "c3-b4"), {.moveTime = Milliseconds(10)});
        QVERIFY(reviewed && reviewed->judgement == Judgement::Mistake && !reviewed->mattered());
    }

    void aTradeIsNotForNothing() {
        const Line line = test::line({}, "c3-d4 b6-a5 d4-c5 d6:b4");
        QVERIFY(!findIdea({engine_, causeLimits(quickly())}, line,
                          {Score::draw(), {test::move(line.position(), "a3:c5")}}));
    }

    void aStoredReviewTellsTheSameStory() {
        const Line game = test::line({}, "c3-d4 d6-c5 e3-f4 c5:e3:g5");
        const Review review = reviewGame(engine_, game, quickly());
        GameTree tree(game);
        annotate(tree, review, Milliseconds(2));
        const QString story = storyOf(game, storedReview(tree), Notation::Full).replace(QChar::Nbsp, ' ');
        QCOMPARE(
            story,
            "The game turned at 2. e3-f4??, in a level position. This lets Black take two men for nothing.\n"
            "Errors in all: 1 by White and 0 by Black.");
    }

    void eachClaimAboutBeginnersGamesIsTrue() {
        Random random(17);
        QSet<QString> reasons;
        for (int count = 0; count < 6; ++count) {
            Line game;
            while (hasMove(game.position()) && game.plies() < 50)
                game.push(chooseMove(engine_, game, {levelFromNumber(1 + count % 3)}, {}, random)
                              .lines.front()
                              .moves.front());
            const Review review = reviewGame(engine_, game, quickly());
            GameTree tree(game);
            annotate(tree, review, Milliseconds(2));
            const Review stored = storedReview(tree);
            for (const ReviewedMove& move : review.moves) {
                if (!isBlamed(move.judgement))
                    continue;
                const Explanation why = explain(game.positionAt(move.ply - 1), move);
                QVERIFY(why.refutation.moves().front() == move.move);
                if (why.cause)
                    checkAgainstTheBoard(why, *why.cause);
                QVERIFY(explain(why.refutation.start(), stored.moves[move.ply - 1]).cause == why.cause);
                reasons << reasonKey(why);
            }
        }
        QVERIFY(reasons.contains({"left-to-be-taken", "shot", "missed-shot"}));
    }
};

SHASHKI_TEST(ExplanationTest);

#include "explanation_test.moc"
