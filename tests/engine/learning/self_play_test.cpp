#include "learning/self_play_run.h"
#include "rules/move_generator.h"
#include "support/test_registry.h"

#include <QTest>

namespace shashki {

class SelfPlayTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    SelfPlay selfPlay_{{.hashMegabytes = 1}, 2};

    std::filesystem::path pathOf(const QString& name) const {
        return folder_.filePath(name).toStdU16String();
    }

    QByteArray contentOf(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    bool put(const QString& name, const QByteArray& content) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size();
    }

    Expected<std::uint64_t, SampleError> write(const QString& name, std::uint64_t seed,
                                               std::uint64_t samples) {
        return writeSelfPlay(selfPlay_, {pathOf(name), seed, samples}, {}, {});
    }

private slots:
    void aSeedRepeatsItsGame() {
        const std::vector<Sample> game = selfPlay_.playGame(7);
        QVERIFY(selfPlay_.playGame(8) != game);
        QVERIFY(selfPlay_.playGame(7) == game);
    }

    void samplesAreQuietPositionsInOneRecord() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<Sample> game = selfPlay_.playGame(seed);
            for (const Sample& sample : game) {
                QVERIFY(hasMove(sample.position()) && !mustCapture(sample.position()));
                QCOMPARE(sample.has(Sample::StartsGame), &sample == &game.front());
            }
            QVERIFY(game.back().has(Sample::EndsRun));
        }
    }

    void aKilledRunGoesOnToTheSameFile() {
        QVERIFY(*write("whole", 1, 600) >= 600);
        QVERIFY(put("cut", contentOf("whole").left(300 * sizeof(Sample) + 5)));
        QVERIFY(write("cut", 1, 600));
        QCOMPARE(contentOf("cut"), contentOf("whole"));
    }

    void runsCanBeConcatenated() {
        const std::uint64_t written = *write("one", 1, 200) + *write("two", 2, 200);
        QVERIFY(put("both", contentOf("one") + contentOf("two")));
        std::uint64_t read = 0;
        QVERIFY(!readGames(pathOf("both"), [&](auto game) { read += game.size(); }));
        QCOMPARE(read, written);
    }

    void anotherKindOfFileIsLeftAlone() {
        for (const QByteArray& text :
             {QByteArray("notes"), QByteArray("[Event \"a tournament game\"] 1. c3-d4 *")}) {
            QVERIFY(put("notes", text));
            QCOMPARE(write("notes", 1, 10).error().reason, SampleError::Reason::NotSamples);
            QCOMPARE(contentOf("notes"), text);
        }
    }

    void aMissingFolderIsReported() {
        QCOMPARE(write("missing/file", 1, 10).error().reason, SampleError::Reason::Unwritable);
    }
};

SHASHKI_TEST(SelfPlayTest);

} // namespace shashki

#include "self_play_test.moc"
