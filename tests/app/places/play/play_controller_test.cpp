#include "play/play_words.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <set>

using namespace shashki;
using namespace std::chrono_literals;

class PlayControllerTest : public QObject {
    Q_OBJECT

    static constexpr Strength shallow{.kind = Strength::Kind::Depth, .depth = 2};
    static constexpr BySide<TimeControl> blitz{{TimeControl{180s, 2s}, TimeControl{180s, 2s}}};
    static constexpr int patience = 60'000;

    void play(const QString& moves) {
        for (const QString& text : moves.split(' '))
            controller_->play(test::move(game().line.position(), text));
    }

    const PlayedGame& game() const { return controller_->game(); }
    PlayStatus status() const { return statusOf(*controller_, game().line.plies(), Notation::Full); }

    std::unique_ptr<PlayController> controller_;

private slots:
    void init() {
        controller_ = std::make_unique<PlayController>(nullptr);
        controller_->computer().setPause(0ms);
    }

    void cleanup() { controller_.reset(); }

    void theComputerPlaysItselfToAnEnd() {
        controller_->start({.mode = PlayMode::Watch, .strength = shallow, .drawRules = DrawRules::Counted});
        QTRY_VERIFY_WITH_TIMEOUT(game().ending, patience);
        QVERIFY(game().line.plies() > 10);
        QVERIFY(!controller_->isThinking());
    }

    void takeBackAndRedoGoFromTurnToTurn() {
        controller_->start({.colour = ColourChoice::Black, .strength = shallow});
        QTRY_VERIFY_WITH_TIMEOUT(controller_->isPersonToMove(), patience);
        QVERIFY(!controller_->canTakeBack());
        play("b6-a5");
        QTRY_VERIFY_WITH_TIMEOUT(controller_->isPersonToMove(), patience);
        const Line whole = game().line;
        controller_->takeBack();
        QCOMPARE(game().line.plies(), 1);
        controller_->redo();
        QCOMPARE(game().line, whole);
        controller_->takeBack();
        play("h6-g5");
        QVERIFY(!controller_->canRedo());
    }

    void aMoveOutOfTurnOrAgainstTheRulesIsIgnored() {
        controller_->start({.strength = shallow});
        controller_->play(test::move(Position::start().passed(), "b6-a5"));
        play("c3-d4 b6-a5");
        QCOMPARE(game().line.plies(), 1);
    }

    void theComputerAnswersADrawOfferByItsScore() {
        controller_->start({.start = test::position("W:Wa1:Bb8,d8,f8,h8,a7,c7")});
        controller_->offerDraw();
        QTRY_COMPARE_WITH_TIMEOUT(status().detail, "The computer declines the draw.", patience);
        controller_->start({.start = test::position("W:Wa1,c1,e1,g1,b2,d2:Bh8")});
        controller_->offerDraw();
        QTRY_COMPARE_WITH_TIMEOUT(status().heading, "Draw", patience);
    }

    void theComputerOffersADrawInADeadEnding() {
        controller_->start({.strength = shallow,
                            .drawRules = DrawRules::RepetitionOnly,
                            .start = test::position("W:WKa1,a3,h2:BKb8,h6,a7")});
        Engine engine({.hashMegabytes = 1});
        while (!game().ending && controller_->drawOffer() != PlayController::DrawOffer::Received) {
            controller_->play(engine.search(game().line, {.depth = 8}).lines.front().moves.front());
            QTRY_VERIFY_WITH_TIMEOUT(!controller_->isThinking(), patience);
        }
        QVERIFY(status().detail.contains("offers a draw"));
        controller_->offerDraw();
        QCOMPARE(status().detail, "The players agreed to a draw.");
    }

    void theComputerResignsButLetsABeginnerFinish() {
        for (const int level : {3, 8}) {
            GameSetup setup{.strength = {.level = levelFromNumber(level)}};
            setup.setOpening(test::line({}, "cd4 bc5 d:b6 a:c5 bc3 cb4 a:c5 d:b4 c:a5 fe5 ab2 ed4 e:c5"));
            controller_->start(setup);
            Engine engine({.hashMegabytes = 1});
            while (!game().ending) {
                if (controller_->isPersonToMove())
                    controller_->play(
                        engine.search(game().line, {.nodes = 50'000}).lines.front().moves.front());
                QTRY_VERIFY_WITH_TIMEOUT(!controller_->isThinking(), patience);
            }
            QCOMPARE(status().detail == "Black resigned.", level == 8);
        }
    }

    void aHintFindsTheWinAndGoesWithTheMove() {
        controller_->start({.mode = PlayMode::TwoPeople, .start = test::position("W:WKe3:Bh2")});
        controller_->askForHint();
        QTRY_COMPARE_WITH_TIMEOUT(
            status().detail, "Hint: e3-g1. White can block every piece, so that no move is left.", patience);
        play("e3-d4");
        QVERIFY(!controller_->hint());
    }

    void aResignationCanBeTakenBackAlone() {
        controller_->start({.mode = PlayMode::TwoPeople});
        play("c3-d4");
        controller_->resign();
        QCOMPARE(status(), (PlayStatus{.heading = "White wins", .detail = "Black resigned.", .isWin = true}));
        controller_->takeBack();
        QVERIFY(controller_->isPersonToMove());
        QCOMPARE(game().line.plies(), 1);
    }

    void clocksWaitForTheFirstMoveAndStopInAPause() {
        controller_->start({.mode = PlayMode::TwoPeople, .clocks = blitz});
        QVERIFY(!controller_->clock().running());
        play("c3-d4");
        QCOMPARE(controller_->clock().running(), Side::Black);
        QCOMPARE(controller_->snapshot().clocks[Side::White], 182000ms);
        controller_->setPaused(true);
        QVERIFY(!controller_->clock().running());
        play("b6-a5");
        QCOMPARE(controller_->clock().running(), Side::White);
    }

    void aSeriousGameWhoseClockWasStoppedCountsAsHelped_data() {
        QTest::addColumn<bool>("hasClocks");
        QTest::addColumn<bool>("hasBegun");
        QTest::newRow("running clocks") << true << true;
        QTest::newRow("clocks that wait for the first move") << true << false;
        QTest::newRow("no clocks") << false << true;
    }
    void aSeriousGameWhoseClockWasStoppedCountsAsHelped() {
        QFETCH(bool, hasClocks);
        QFETCH(bool, hasBegun);
        controller_->start({.mode = PlayMode::TwoPeople,
                            .clocks = hasClocks ? std::optional(blitz) : std::nullopt,
                            .help = Help::None});
        if (hasBegun)
            play("c3-d4");
        QVERIFY(!game().helped);
        controller_->restore(controller_->snapshot());
        QCOMPARE(game().helped, hasClocks && hasBegun);
        QVERIFY(game().isSerious() && !controller_->canAskForHint());
    }

    void aFallenFlagLoses() {
        PlayedGame saved = PlayedGame::begin({.mode = PlayMode::TwoPeople, .clocks = blitz}, Side::White);
        saved.clocks[Side::Black] = 20ms;
        controller_->restore(saved);
        play("c3-d4");
        QTRY_COMPARE(
            status(),
            (PlayStatus{.heading = "White wins", .detail = "Black ran out of time.", .isWin = true}));
    }

    void aComingDrawIsShownAndThenDeclared() {
        controller_->start({.mode = PlayMode::TwoPeople,
                            .drawRules = DrawRules::Counted,
                            .start = test::position("W:WKc1,Ke1:BKb8")});
        QCOMPARE(status().warning, "Draw in 5 move(s), unless the lone king is caught.");
        play("c1-a3 b8-a7 a3-c1 a7-b8");
        QVERIFY(status().warning.contains("stood twice"));
        play("c1-a3 b8-a7 a3-c1 a7-b8");
        QCOMPARE(status(), (PlayStatus{"Draw", "Threefold repetition."}));
    }

    void obviousMovesGetAShorterPauseThanTheOthersWhichVary() {
        Random random(1);
        std::set<Milliseconds> pauses;
        for (int move = 0; move < 20; ++move)
            pauses.insert(pauseBeforeMove(800ms, false, random));
        QVERIFY(pauses.size() > 10 && *pauses.begin() >= 800ms && *pauses.rbegin() <= 1600ms);
        QCOMPARE(pauseBeforeMove(800ms, true, random), 400ms);
    }

    void theGivenMovesStartNoClockAndAreNeverTakenBack() {
        GameSetup setup{.mode = PlayMode::TwoPeople, .clocks = blitz};
        setup.setOpening(test::line({}, "c3-d4 b6-a5"));
        controller_->start(setup);
        QVERIFY(!controller_->clock().running() && !controller_->canTakeBack());
        play("d4-c5 d6:b4");
        for (int times = 0; times < 3; ++times)
            controller_->takeBack();
        QCOMPARE(game().line, setup.opening());
        QCOMPARE(controller_->snapshot().clocks[Side::White], 180000ms);
        controller_->redo();
        QCOMPARE(game().line, test::line({}, "c3-d4 b6-a5 d4-c5"));
    }

    void oddsAndUnequalTimesStayWithThePlayerInTheSecondGame() {
        const BySide<TimeControl> unequal{{TimeControl{60s}, TimeControl{300s}}};
        controller_->start({.mode = PlayMode::TwoPeople, .clocks = unequal, .odds = -2, .twoGames = true});
        QCOMPARE(game().line.start().pieces(Side::White).count(), 10);
        const Position first = game().line.start();
        controller_->resign();
        controller_->startSecondGame();
        QCOMPARE(game().line.start(), first.mirrored().passed());
        QCOMPARE(controller_->snapshot().clocks[Side::Black], 60000ms);
    }

    void theCoachIsSilentAboutSoundMovesAndGamesAlreadyLost() {
        for (const auto& [fen, move] :
             {std::pair{"", "c3-d4"}, std::pair{"W:Wa1,c3:Bb8,d8,f8,h8,e5,f6,a7,c7", "c3-d4"}}) {
            controller_->start(
                {.mode = PlayMode::TwoPeople, .help = Help::Coach, .start = test::line(fen).start()});
            play(move);
            QTRY_VERIFY_WITH_TIMEOUT(!controller_->isThinking(), patience);
            QVERIFY(controller_->isPersonToMove() && !game().helped);
        }
    }

    void aGameAndTermsOfTheFirstVersionReadWhole() {
        const QJsonObject stored = QJsonDocument::fromJson(R"({
            "version": 1, "person": "black", "played": 1, "clocks": [181000, 170500],
            "moves": [{"move": "c3-d4", "clocks": [182000, 180000]}, {"move": "b6-a5", "clocks": [182000, 175000]}],
            "ending": {"result": "1-0", "cause": "resignation", "reason": "none"},
            "setup": {"mode": "computer", "colour": "random", "drawRules": "counted", "start": "W:Wa1,c3:Bb6,h8",
                      "strength": {"by": "level", "level": 7, "milliseconds": 1000, "depth": 8},
                      "clocks": [{"seconds": 180, "increment": 2}, {"seconds": 180, "increment": 2}]}})")
                                       .object();
        const GameSetup terms{.colour = ColourChoice::Random,
                              .strength = {.level = levelFromNumber(7)},
                              .clocks = blitz,
                              .drawRules = DrawRules::Counted,
                              .start = test::position("W:Wa1,c3:Bb6,h8")};
        QCOMPARE(fromJson<GameSetup>(stored["setup"]), terms);
        const auto read = fromJson<PlayedGame>(stored);
        QVERIFY(read && read->setup == terms && read->personSide == Side::Black);
        controller_->restore(*read);
        QCOMPARE(status().detail, "Black resigned.");
        QCOMPARE(controller_->snapshot().clocks[Side::Black], 170500ms);
        controller_->takeBack();
        controller_->redo();
        QCOMPARE(game().line, test::line("W:Wa1,c3:Bb6,h8", "c3-d4 b6-a5"));
    }

    void aSecondGameAfterGivenMovesReadsBackWhole() {
        GameSetup setup{.strength = shallow, .clocks = blitz, .help = Help::None, .twoGames = true};
        setup.setOpening(test::line({}, "c3-d4 b6-a5"), "Ballot 7");
        controller_->seat({"2", "Name"});
        controller_->start(setup);
        controller_->resign();
        controller_->startSecondGame();
        QTRY_VERIFY_WITH_TIMEOUT(controller_->isPersonToMove(), patience);
        const PlayedGame now = controller_->snapshot();
        QCOMPARE(fromJson<PlayedGame>(toJson(now)), now);
    }

    void aSavedGameReadsBackWhole() {
        controller_->start({.mode = PlayMode::TwoPeople, .strength = shallow, .clocks = blitz});
        play("c3-d4 f6-e5 d4:f6 g7:e5");
        controller_->takeBack();
        controller_->offerDraw();
        QCOMPARE(fromJson<PlayedGame>(toJson(controller_->snapshot())), controller_->snapshot());
    }

    void aSavedGameWithAnyFieldSpoiltIsRefused() {
        controller_->seat({"2", "Name"});
        controller_->start({.mode = PlayMode::TwoPeople, .clocks = blitz, .twoGames = true});
        controller_->resign();
        controller_->startSecondGame();
        play("c3-d4");
        controller_->resign();
        const QJsonObject sound = toJson(controller_->snapshot());
        const QJsonArray illegal{QJsonObject{{"move", "a1-h8"}, {"clocks", QJsonArray{0, 0}}}};
        for (const QString& key : sound.keys()) {
            for (const QJsonValue& wrong :
                 {QJsonValue("?"), QJsonValue(99), QJsonValue(-1), QJsonValue(illegal)}) {
                QJsonObject spoilt = sound;
                spoilt[key] = wrong;
                QVERIFY2(!fromJson<PlayedGame>(spoilt), qPrintable(key));
            }
        }
    }
};

SHASHKI_TEST(PlayControllerTest);
#include "play_controller_test.moc"
