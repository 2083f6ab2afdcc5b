#include "eval/network.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void theBuiltInOneIsUnderEightMegabytesAndReadsBack() {
        const std::string bytes = toBytes(*builtInNetwork());
        QVERIFY(bytes.size() < 8'000'000);
        QVERIFY(toBytes(**parseNetwork(bytes)) == bytes);
    }

    void badFilesAreRefusedWithTheReason() {
        const std::string good = toBytes(*builtInNetwork());
        const auto changedAt = [&](std::size_t place) {
            std::string bytes = good;
            ++bytes[place];
            return parseNetwork(bytes).error();
        };
        QCOMPARE(parseNetwork("").error(), NetworkError::NotANetwork);
        QCOMPARE(changedAt(0), NetworkError::NotANetwork);
        QCOMPARE(changedAt(8), NetworkError::NewerVersion);
        QCOMPARE(changedAt(12), NetworkError::Damaged);
        QCOMPARE(changedAt(26), NetworkError::Damaged);
        QCOMPARE(changedAt(good.size() - 1), NetworkError::Damaged);
        QCOMPARE(parseNetwork(good + 'x').error(), NetworkError::Damaged);
        QCOMPARE(changedAt(good.size() / 2), NetworkError::Damaged);
        QCOMPARE(parseNetwork(good.substr(0, good.size() - 1)).error(), NetworkError::Damaged);
        QCOMPARE(loadNetwork("no such file").error(), NetworkError::Unreadable);
    }
};

SHASHKI_TEST(NetworkTest);

} // namespace shashki

#include "network_test.moc"
