#include "bases/copying.h"
#include "pdn/other_variants.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "printed/game_parser.h"
#include "printed/pasted_text.h"
#include "support/pdn_samples.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// Games of the three variants in files, pasted text and searches.
class VariantGamesTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheVariantOffTheTags_data() {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<Variant>("variant");
        QTest::newRow("none") << "" << Variant::Russian;
        QTest::newRow("26") << R"([GameType "26"])" << Variant::Brazilian;
        QTest::newRow("26 in full") << R"([GameType "26,W,8,8,A0,0"])" << Variant::Brazilian;
        QTest::newRow("by name") << R"([Variant "Brazilian"])" << Variant::Brazilian;
        QTest::newRow("giveaway") << R"([GameType "25"][Variant "Giveaway"])" << Variant::Giveaway;
        QTest::newRow("in Russian") << R"([Variant "Поддавки"])" << Variant::Giveaway;
        QTest::newRow("in words") << R"([Variant "BRAZILIAN Draughts"])" << Variant::Brazilian;
        QTest::newRow("in Russian words") << R"([Variant "бразильские шашки"])" << Variant::Brazilian;
        QTest::newRow("with a second word") << R"([Variant "РУССКИЕ ПОДДАВКИ"])" << Variant::Giveaway;
        QTest::newRow("in the title") << "Поддавки, 3 тур\n" << Variant::Giveaway;
        QTest::newRow("the number of a line") << R"([Variant "26"])" << Variant::Russian;
    }

    void readsTheVariantOffTheTags() {
        QFETCH(QString, tags);
        QFETCH(Variant, variant);
        const auto game = parseGame(tags.toStdString() + " 1. c3-d4 *");
        QVERIFY(game);
        QCOMPARE(game->tree.start().variant(), variant);
        QVERIFY(readPdn(writePdn(*game))->tree == game->tree);
    }

    void namesTheSolverAndThePlayersInOtherWords() {
        for (const char* word : {"black", "Чёрные", "ЧЕРНЫЕ", "B"})
            QCOMPARE(solverNamedBy({{"solver", word}}), Side::Black);
        const auto game = parseGame("[P1 \"A\"]\n[P2 \"B\"]\n1. c3-d4 *");
        QVERIFY(game->tags == Tags({{"White", "A"}, {"Black", "B"}}));
    }

    void aGameTypeOutweighsAnUnknownVariantTag() {
        const GameReading reading = readGame("[GameType \"25\"]\n[Variant \"Spanish opening\"]\n1. c3-d4 *");
        QVERIFY(reading.game && describe(reading.warnings).contains("Spanish opening"));
    }

    void refusesTwoVariantsAtOnce() {
        QCOMPARE(parseGame(R"([GameType "26"][Variant "Giveaway"] 1. c3-d4 *)").error().reason,
                 PdnError::Reason::OtherVariant);
    }

    void writesEachAsOthersReadIt() {
        const auto text = [](Variant variant) {
            return QString::fromStdString(
                writePdn({.tree = GameTree(test::line({}, "cd4 fe5 df6", variant))}));
        };
        QVERIFY(text(Variant::Brazilian).contains(R"([GameType "26"])") &&
                text(Variant::Brazilian).contains("d4xf6"));
        QVERIFY(text(Variant::Giveaway).contains("[GameType \"25\"]\n[Variant \"Giveaway\"]"));
        QVERIFY(!text(Variant::Russian).contains("Variant") && !text(Variant::Giveaway).contains("FEN"));
    }

    void noTagChangesTheRulesOfAGame() {
        Random random(1);
        for (const Variant variant : allVariants)
            for (const char* said : {"Giveaway", "Brazilian", "Russian", "Main line"}) {
                const GameRecord game{.tags = {{"Variant", said}},
                                      .tree = GameTree(test::randomGame(random, 60, variant))};
                const std::string text = writePdn(game);
                QVERIFY(readPdn(text)->tree == game.tree);
                QVERIFY(text.find(said) != std::string::npos);
            }
    }

    void pastesByTheRulesOnTheBoardUnlessTagsNameOthers() {
        const Position shown = Position::start(Variant::Brazilian);
        const auto variantOfText = [&](const char* text) {
            return readPastedText(text, shown)->game.tree.start().variant();
        };
        QCOMPARE(variantOfText("W:Wa1:Bb8"), Variant::Brazilian);
        QCOMPARE(variantOfText("1. cd4 ba5"), Variant::Brazilian);
        QCOMPARE(variantOfText(R"([White "A"] 1. cd4 ba5 *)"), Variant::Russian);
    }

    void searchesAMixedBase() {
        std::string text;
        for (const Variant variant : allVariants)
            text += writePdn(
                {.tree = GameTree(test::line({}, variant == Variant::Giveaway ? "ab4" : "cd4", variant))});
        const GameTable none;
        TableDraft draft(none, nullptr);
        for (PdnEntry& entry : test::readAll(QByteArray::fromStdString(text)))
            draft.add(std::move(entry.text));
        const std::vector<SharedGames> games{std::make_shared<GameTable>(draft.finish(nullptr))};
        QCOMPARE(findGames(games, {.variant = Variant::Brazilian})[0].number(), 2);
        TableDraft copy(none, nullptr);
        QVERIFY(addWithoutDoubles(copy, findGames(games)));
        QCOMPARE(copy.size(), 3);
        const Position start = Position::start(Variant::Giveaway);
        const std::vector<PlayedMove> moves = movesPlayed(findGames(games, {}), start);
        QCOMPARE(moves.size(), 1U);
        QCOMPARE(test::text(start, moves.front().move), "a3-b4");
    }
};

SHASHKI_TEST(VariantGamesTest);
#include "variant_games_test.moc"
