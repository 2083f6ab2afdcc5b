#include "pdn/collection.h"
#include "pdn_samples.h"
#include "support/test_registry.h"

#include <QTest>

#include <thread>

using namespace shashki;

namespace {

GameRecord gameBy(const std::string& white) {
    return *readPdn("[White \"" + white + "\"] 1. cd4 *");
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
        QVERIFY(test::fileContents(path_).contains("1.cd4   ba5"));
        QVERIFY(test::fileContents(path_).contains("1. cd5 {kept"));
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
        QCOMPARE(whitePlayers(path_), "B! Ours Theirs");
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
        QCOMPARE(test::fileContents(path_ + ".bak"), old);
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
    }

    void loadingCanBeCancelled() {
        const std::stop_source source;
        source.request_stop();
        QCOMPARE(Collection::load(path_, {}, source.get_token()).error().reason,
                 PdnFileError::Reason::Cancelled);
    }

private:
    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
};

SHASHKI_TEST(CollectionTest);
#include "collection_test.moc"
