#include "bases/collection.h"
#include "printed/game_parser.h"
#include "support/full_disk.h"
#include "support/pdn_samples.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

#include <thread>

using namespace shashki;

namespace {

GameRecord gameBy(const std::string& white) {
    return *parseGame("[White \"" + white + "\"] 1. cd4 *");
}

QString whitePlayers(const QString& path) {
    QStringList names;
    const Collection collection = *Collection::load(path);
    for (const SharedGame& game : collection.games())
        names << game->players[Side::White] + (game->error ? "!" : "");
    return names.join(' ');
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("партии.pdn");
        test::writeFile(path_,
                        "[White \"A\"] 1.cd4   ba5\n[White \"B\"] 1. cd5 {kept\n[White \"C\"] 1. ab4 {c} *");
    }

    void savingKeepsWhatWasNotEdited() {
        Collection collection = *Collection::load(path_);
        QCOMPARE(collection.unreadableCount(), 1);
        QVERIFY(collection.replace(collection.games()[2], gameBy("D")));
        QVERIFY(collection.add(gameBy("E")));
        QVERIFY(collection.isModified());
        QVERIFY(collection.save());
        QVERIFY(!collection.isModified());
        QCOMPARE(whitePlayers(path_), "A B! D E");
        QVERIFY(test::bytesOf(path_).contains("1.cd4   ba5"));
        QVERIFY(test::bytesOf(path_).contains("1. cd5 {kept"));
    }

    void removingAGameDoesNotJoinItsNeighbours() {
        test::writeFile(
            path_, "1. cd4\n[White \"B\"] *\n1. ab4 *\n[White \"D\"] 1. cd4 (\n[White \"E\"] *\n1. gh4 *");
        Collection collection = *Collection::load(path_);
        collection.remove(std::array{collection.games()[1], collection.games()[4]});
        QVERIFY(collection.save());
        QCOMPARE(Collection::load(path_)->games().size(), 4U);
    }

    void exportsASelection() {
        const Collection collection = *Collection::load(path_);
        QVERIFY(exportGames(folder_->filePath("some.pdn"), std::span(collection.games()).last(2)));
        QCOMPARE(whitePlayers(folder_->filePath("some.pdn")), "B! C");
    }

    void twoCopiesKeepEachOthersEdits() {
        Collection ours = *Collection::load(path_);
        Collection theirs = *Collection::load(path_);
        theirs.remove(std::span(theirs.games()).first(1));
        QVERIFY(theirs.replace(theirs.games().back(), gameBy("Theirs")));
        QVERIFY(theirs.save());
        QVERIFY(ours.replace(ours.games().back(), gameBy("Ours")));
        QVERIFY(ours.save());
        QCOMPARE(whitePlayers(path_), "B! Theirs Ours");
    }

    void anotherProgramsOrderStays() {
        test::writeFile(path_, "[White \"A\"] *\n[White \"B\"] *\n[White \"C\"] *\n[White \"D\"] *\n");
        Collection collection = *Collection::load(path_);
        test::writeFile(
            path_, "[White \"D\"] *\n[White \"N\"] *\n[White \"C\"] *\n[White \"B\"] *\n[White \"A\"] *\n");
        QVERIFY(collection.replace(collection.games()[1], gameBy("Edited")));
        collection.remove(std::array{collection.games()[2]});
        QVERIFY(collection.add(gameBy("Added")));
        QVERIFY(collection.save());
        QCOMPARE(whitePlayers(path_), "D N Edited A Added");
    }

    void anEditThatKeptSizeAndTimeStays() {
        Collection collection = *Collection::load(path_);
        const QDateTime time = QFileInfo(path_).lastModified();
        test::writeFile(path_, test::bytesOf(path_).replace("\"A\"", "\"Z\""));
        QFile file(path_);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(time, QFile::FileModificationTime));
        file.close();
        QVERIFY(collection.add(gameBy("D")));
        QVERIFY(collection.save());
        QVERIFY(collection.replace(collection.games()[2], gameBy("E")));
        QVERIFY(collection.save());
        QCOMPARE(whitePlayers(path_), "Z B! E D");
    }

    void anAddedGameLeavesTheBytesBeforeIt() {
        const QByteArray before = test::bytesOf(path_);
        const auto text = appendGame(path_, gameBy("Иванов"), IfPresent::Add);
        Collection collection = *Collection::load(path_);
        QCOMPARE(collection.games().back()->text, *text);
        QVERIFY(collection.add(gameBy("E")));
        QVERIFY(collection.save());
        QVERIFY(!collection.isModified());
        QVERIFY(test::bytesOf(path_).startsWith(before));
        QCOMPARE(whitePlayers(path_), "A B! C Иванов E");
        QCOMPARE(filesBeside(), QStringList{"партии.pdn"});
    }

    void anAddedGameIsReadBackAfterAnything_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("players");
        const QByteArray filler = "{" + QByteArray(40'000, 'x') + "} 1. cd4 *\n";
        QTest::newRow("no result") << QByteArray("[White \"A\"] 1. cd4") << "A Пётр";
        QTest::newRow("tags alone") << QByteArray("[Black \"A\"]") << " Пётр";
        QTest::newRow("open comment") << QByteArray("[White \"A\"] 1. cd4 {so *") << "A! Пётр";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE"
                                              "c\0d\0"
                                              "4\0 \0*\0",
                                              12)
                                << " Пётр";
        QTest::newRow("Windows-1251 in the middle")
            << filler + "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] *\n\n" + filler << " Иванов  Пётр";
    }
    void anAddedGameIsReadBackAfterAnything() {
        QFETCH(QByteArray, before);
        test::writeFile(path_, before);
        QVERIFY(appendGame(path_, gameBy("Пётр"), IfPresent::Add));
        QTEST(whitePlayers(path_), "players");
    }

    void filingAgainAddsNothing() {
        for (const IfPresent ifPresent : {IfPresent::Skip, IfPresent::Skip, IfPresent::Add})
            QVERIFY(appendGame(path_, gameBy("D"), ifPresent));
        QCOMPARE(whitePlayers(path_), "A B! C D D");
    }

    void filingReadsOnlyTheEndsOfAFile() {
        const QByteArray games = QByteArray("[White \"Пётр\"] 1. cd4 *\n\n").repeated(500);
        test::writeFile(path_, games);
        QFile file(path_);
        QVERIFY(file.resize(maxPdnFileBytes / 2));
        QVERIFY(file.open(QIODevice::Append));
        file.write(games);
        file.close();
        const QDeadlineTimer deadline(std::chrono::seconds(5));
        const auto text = appendGame(path_, gameBy("Пётр"), IfPresent::Add);
        QVERIFY(!deadline.hasExpired());
        QCOMPARE(file.size(), maxPdnFileBytes / 2 + games.size() + std::ssize(*text) + 2);
    }

    void aKilledAppendIsTakenBack() {
        const QByteArray before = test::bytesOf(path_);
        const QByteArray meant = "\n\n[White \"Пётр\"]\n\n1. c3-d4 {note} *\n\n";
        for (qsizetype length = 0; length <= meant.size(); ++length) {
            test::writeFile(path_, before + meant.first(length));
            test::writeFile(path_ + ".adding", QByteArray::number(before.size()) + '\n' + meant);
            QVERIFY(appendGame(path_, gameBy("D"), IfPresent::Add));
            QCOMPARE(whitePlayers(path_), length == meant.size() ? "A B! C Пётр D" : "A B! C D");
        }
        QCOMPARE(filesBeside(), QStringList{"партии.pdn"});
    }

    void aLockThatNobodyHoldsDoesNotBlock() {
        for (const char* content : {"", "4242\nshashki\nanother-host\n"}) {
            test::writeFile(path_ + ".lock", content);
            QVERIFY(appendGame(path_, gameBy("D"), IfPresent::Add));
        }
        QVERIFY(QDir().mkdir(path_ + ".lock"));
        QVERIFY(describe(appendGame(path_, gameBy("E"), IfPresent::Add).error()).contains("партии.pdn.lock"));
    }

#ifdef Q_OS_UNIX
    void aFullDiskHarmsNothing() {
        for (const char* name : {"A", "\xC8\xE2\xE0\xED\xEE\xE2"}) {
            const QByteArray before = QByteArray("[White \"").append(name).append("\"] *\n").repeated(20);
            test::writeFile(path_, before);
            for (int attempt = 0; attempt < 2; ++attempt) {
                const auto added = [&] {
                    const test::FullDisk disk(before.size() + 10);
                    return appendGame(path_, gameBy("Пётр"), IfPresent::Add);
                }();
                QCOMPARE(added.error().detail, qt_error_string(EFBIG));
            }
            QCOMPARE(test::bytesOf(path_), before);
            QCOMPARE(filesBeside(), QStringList{"партии.pdn"});
        }
    }
#endif

    void aFileThatChangesUnderTheWriterIsKept() {
        PdnFileWriter writer(path_);
        writer.add("[White \"Ours\"] *", true);
        QVERIFY(appendGame(path_, gameBy("Theirs"), IfPresent::Add));
        QCOMPARE(whitePlayers(*writer.commit(PdnFileWriter::Copy::IfChanged)), "A B! C Theirs");
    }

    void gamesAddedAtOnceAllArrive() {
        const QString path = folder_->filePath("new/My games.pdn");
        const auto addGames = [&] {
            for (int count = 0; count < 10; ++count) {
                Collection collection(path);
                if (!collection.add(gameBy("Same")) || !collection.save())
                    return;
            }
        };
        std::thread other(addGames);
        addGames();
        other.join();
        QCOMPARE(Collection::load(path)->games().size(), 20U);
    }

    void anOldEncodingIsBackedUp() {
        const QByteArray old = "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] *";
        test::writeFile(path_, old);
        Collection collection = *Collection::load(path_);
        QVERIFY(collection.add(gameBy("Šimek")));
        QVERIFY(collection.save());
        QCOMPARE(whitePlayers(path_), "Иванов Šimek");
        QCOMPARE(test::bytesOf(path_ + ".bak"), old);
    }

    void aFailedWriteKeepsTheEdits() {
        Collection collection(path_ + "/inside a file.pdn");
        QVERIFY(collection.add(gameBy("D")));
        QCOMPARE(collection.save().error().reason, PdnFileError::Reason::CannotWrite);
        QVERIFY(collection.isModified());
        QVERIFY(!exportGames(folder_->path(), collection.games()));
        QCOMPARE(whitePlayers(path_), "A B! C");
    }

    void refusesAGameThatCouldNotBeReadBack() {
        GameRecord game;
        game.tree.setComment(NodeId::Root, std::string(maxGameBytes, 'x'));
        QCOMPARE(Collection().add(game).error().reason, PdnError::Reason::TooLong);
        QVERIFY(describe(appendGame(path_, game, IfPresent::Add).error()).endsWith("limit of 4 MiB."));
    }

    void loadingCanBeCancelled() {
        const std::stop_source source;
        source.request_stop();
        QCOMPARE(Collection::load(path_, {}, source.get_token()).error().reason,
                 PdnFileError::Reason::Cancelled);
    }

private:
    QStringList filesBeside() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
};

SHASHKI_TEST(CollectionTest);
#include "collection_test.moc"
