#include "hub/hub_message.h"
#include "support/junk_text.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class HubMessageTest : public QObject {
    Q_OBJECT

    static std::string randomText(Random& random, std::string_view letters, int shortest) {
        std::string text;
        for (int left = shortest + random.below(6); left > 0; --left)
            text += letters[random.below(static_cast<int>(letters.size()))];
        return text;
    }

    static HubMessage randomMessage(Random& random) {
        HubMessage message{randomText(random, "abc-", 1)};
        for (int left = random.below(5); left > 0; --left)
            message.arguments.push_back(
                {randomText(random, "abc-", 1), randomText(random, "a1 =-.'\xD0\xB6", 0)});
        return message;
    }

private slots:
    void readsValuesQuotesAndFlags() {
        const HubMessage expected{"pos", {{"pos", "W"}, {"moves", "22-18 a=b"}, {"flag", ""}, {"empty", ""}}};
        QVERIFY(parseHubLine(R"(pos pos=W moves="22-18 a=b" flag empty="")") == expected);
        QVERIFY(parseHubLine("\t pos  pos = W moves= \"22-18 a=b\"flag empty=\r") == expected);
        QVERIFY(parseHubLine(" \r").command.empty());
    }

    void endsAnOpenQuoteWithTheLine() { QVERIFY(parseHubLine("id name=\"a b").value("name") == "a b"); }

    void takesTheLastOfARepeatedArgument() {
        QVERIFY(parseHubLine("level depth=1 depth=2").value("depth") == "2");
    }

    void keepsAValueOnItsLineAndInItsQuotes() {
        QCOMPARE(toHubLine({"error", {{"message", "a\"\ndone move=1"}}}), "error message=\"a' done move=1\"");
    }

    void readsOnlyWholeNumbersWithinBounds() {
        QVERIFY(parseNumber("0.5", 0.0, 1.0) == 0.5);
        for (const char* text : {"", "0.5s", "0,5", "2", "-1", "nan", "inf"})
            QVERIFY2(!parseNumber(text, 0.0, 1.0), text);
    }

    void readsBackWhatItWrites() {
        Random random(1);
        for (int round = 0; round < 10000; ++round) {
            const HubMessage message = randomMessage(random);
            QVERIFY2(parseHubLine(toHubLine(message)) == message, toHubLine(message).c_str());
        }
    }

    void settlesAfterOneReadingOfJunk() {
        Random random(2);
        for (int round = 0; round < 10000; ++round) {
            const std::string written =
                toHubLine(parseHubLine(test::garbled(toHubLine(randomMessage(random)), random)));
            QVERIFY(written.find('\n') == std::string::npos);
            QCOMPARE(toHubLine(parseHubLine(written)), written);
        }
    }
};

SHASHKI_TEST(HubMessageTest);

#include "hub_message_test.moc"
