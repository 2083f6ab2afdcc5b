#include "bases/copying.h"
#include "printed/game_parser.h"
#include "storage/user_folders.h"
#include "support/base_games.h"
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
    return test::whitePlayersOf(*test::gamesIn(path));
}

std::string textBy(const std::string& white) {
    return storedGame(gameBy(white))->text;
}

Base::Outcome change(Base& base, const std::function<void(TableDraft&)>& edit,
                     const BaseOptions& options = {}) {
    return base.write(
        [&](TableDraft& draft) {
            edit(draft);
            return Expected<void, PdnFileError>();
        },
        options);
}

Base::Outcome add(Base& base, const std::string& white, const BaseOptions& options = {}) {
    return change(
        base, [&](TableDraft& draft) { draft.add(textBy(white)); }, options);
}

/// `row` is of the games as they were last seen.
Base::Outcome replace(Base& base, int row, const std::string& white) {
    return change(base, [&, id = base.games()->rows[row].id](TableDraft& draft) {
        draft.replace(draft.before().rowOf(id).value(), textBy(white));
    });
}

Base::Outcome removeRows(Base& base, const std::vector<int>& rows) {
    std::vector<GameId> ids;
    ids.reserve(rows.size());
    for (const int row : rows)
        ids.push_back(base.games()->rows[row].id);
    return change(base, [&](TableDraft& draft) { draft.remove(ids); });
}

} // namespace

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("партии.pdn");
        test::writeFile(path_,
                        "[White \"A\"] 1.cd4   ba5\n[White \"B\"] 1. cd5 {kept\n[White \"C\"] 1. ab4 {c} *");
    }

    void savingKeepsWhatWasNotEdited() {
        Base base(path_);
        QCOMPARE((*base.read())->unreadableCount(), 1);
        QVERIFY(replace(base, 2, "D"));
        QVERIFY(add(base, "E"));
        QCOMPARE(test::whitePlayersOf(*base.games()), "A B! D E");
        QCOMPARE(whitePlayers(path_), "A B! D E");
        QVERIFY(test::bytesOf(path_).contains("1.cd4   ba5"));
        QVERIFY(test::bytesOf(path_).contains("1. cd5 {kept"));
    }

    void removingAGameDoesNotJoinItsNeighbours() {
        test::writeFile(
            path_, "1. cd4\n[White \"B\"] *\n1. ab4 *\n[White \"D\"] 1. cd4 (\n[White \"E\"] *\n1. gh4 *");
        Base base(path_);
        QVERIFY(base.read() && removeRows(base, {1, 4}));
        const SharedGames games = test::gamesIn(path_);
        QCOMPARE(games->size(), 4);
        for (int row = 0; row < games->size(); ++row) {
            QCOMPARE(*(*base.games())[row].text(), *(*games)[row].text());
            QCOMPARE(base.games()->rows[row].line, games->rows[row].line);
        }
    }

    void exportsASelection() {
        QVERIFY(exportGames(folder_->filePath("some.pdn"), {{test::gamesIn(path_)}, {{0, 2}, {0, 1}}}));
        QCOMPARE(whitePlayers(folder_->filePath("some.pdn")), "C B!");
    }

    void twoCopiesKeepEachOthersEdits() {
        Base ours(path_);
        Base theirs(path_);
        QVERIFY(ours.read() && theirs.read());
        QVERIFY(removeRows(theirs, {0}) && add(theirs, "Theirs"));
        QVERIFY(replace(ours, 2, "Ours"));
        QCOMPARE(whitePlayers(path_), "B! Ours Theirs");
    }

    void anotherProgramsOrderStays() {
        test::writeFile(path_, "[White \"A\"] *\n[White \"B\"] *\n[White \"C\"] *\n[White \"D\"] *\n");
        Base base(path_);
        const SharedGames seen = *base.read();
        test::writeFile(
            path_, "[White \"D\"] *\n[White \"N\"] *\n[White \"C\"] *\n[White \"B\"] *\n[White \"A\"] *\n");
        QVERIFY(change(base, [&](TableDraft& draft) {
            draft.replace(draft.before().rowOf(seen->rows[1].id).value(), textBy("Edited"));
            draft.remove({seen->rows[2].id});
            draft.add(textBy("Added"));
        }));
        QCOMPARE(whitePlayers(path_), "D N Edited A Added");
    }

    void identicalGamesKeepTheirIdsWhenOneIsEditedElsewhere() {
        const QByteArray twin = "[White \"T\"] 1. cd4 *\n";
        test::writeFile(path_, twin.repeated(3));
        Base base(path_);
        const SharedGames seen = *base.read();
        test::writeFile(path_, "[White \"T\"] 1. cd4 {edited} *\n" + twin.repeated(2) + "[White \"N\"] *");
        const SharedGames now = *base.read();
        for (int row = 0; row < seen->size(); ++row)
            QCOMPARE(now->rowOf((*seen)[row].link()), row);
    }

    void aBaseThatIsCutShortIsKeptWhole() {
        const QByteArray whole = "[White \"A\"] 1. cd4 *\n\n[White \"B\"] 1. ab4 {note} ba5 *\n\n";
        for (qsizetype length = 0; length < whole.trimmed().size() - 2; ++length) {
            test::writeFile(path_, whole);
            Base base(path_);
            QVERIFY(base.read());
            test::writeFile(path_, whole.first(length));
            QString copy;
            QVERIFY(add(base, "C", {.onCutShort = [&](const QString& path, int /*games*/) { copy = path; }}));
            QCOMPARE(test::bytesOf(copy), whole);
            QVERIFY(whitePlayers(path_).endsWith('C'));
            QVERIFY(QFile::remove(copy));
        }
    }

    void aFolderThatHasVanishedIsNotMadeAgain() {
        const QString path = test::writeFile(folder_->filePath("drive/games.pdn"), "[White \"A\"] *");
        Base base(path);
        QVERIFY(base.read());
        QVERIFY(QDir(folder_->filePath("drive")).removeRecursively());
        QCOMPARE(add(base, "B").error().reason, PdnFileError::Reason::CannotWrite);
        QVERIFY(!appendGame(path, gameBy("B"), IfPresent::Add));
        QVERIFY(!QFile::exists(folder_->filePath("drive")));
        QCOMPARE(test::whitePlayersOf(*base.games()), "A");
    }

    void copyingDropsOnlyWhatAddsNothing_data() {
        QTest::addColumn<bool>("isDouble");
        const auto row = [](const char* game, bool isDouble) { QTest::newRow(game) << isDouble; };
        row("1. c3-d4 {centre} d6-c5 1-0", true);
        row("[Date \"1983\"] 1. cd4 dc5 1-0", true);
        row("[Date \"1990\"] 1. cd4 dc5 1-0", false);
        row("1. cd4 dc5 0-1", false);
        row("1. cd4 dc5 *", false);
        row("1. cd4 {other words} dc5 1-0", false);
        row("1. cd4 {centre} dc5? 1-0", false);
        row("1. cd4 {centre} dc5 (1... ba5) 1-0", false);
    }
    void copyingDropsOnlyWhatAddsNothing() {
        test::writeFile(path_, R"([White "A"][Date "1983.05.07"] 1. cd4 {centre} dc5 1-0)");
        const QByteArray game = QByteArray("[White \"a\"]") + QTest::currentDataTag() + "\n\n";
        const GameList copies =
            findGames({test::gamesIn(test::writeFile(folder_->filePath("from.pdn"), game.repeated(2)))});
        QVERIFY(Base(path_).write([&](TableDraft& draft) { return addWithoutDoubles(draft, copies); }));
        QFETCH(bool, isDouble);
        QCOMPARE(whitePlayers(path_), isDouble ? "A" : "A a");
    }

    void anEditThatKeptSizeAndTimeStays() {
        Base base(path_);
        QVERIFY(base.read());
        const QDateTime time = QFileInfo(path_).lastModified();
        test::writeFile(path_, test::bytesOf(path_).replace("\"A\"", "\"Z\""));
        QFile file(path_);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(time, QFile::FileModificationTime));
        file.close();
        QVERIFY(add(base, "D") && replace(base, 2, "E"));
        QCOMPARE(whitePlayers(path_), "Z B! E D");
    }

    void anAddedGameLeavesTheBytesBeforeIt() {
        const QByteArray before = test::bytesOf(path_);
        QVERIFY(appendGame(path_, gameBy("Иванов"), IfPresent::Add));
        Base base(path_);
        QVERIFY(add(base, "E"));
        QCOMPARE(*(*base.games())[3].text(), textBy("Иванов"));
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

    void gamesWithIdsAreFiledOnceEach() {
        for (int count = 0; count < 2; ++count) {
            GameRecord game = gameBy("D");
            const GameId id = addIdTag(game.tags);
            for (const PdnDialect dialect : {PdnDialect::Standard, PdnDialect::CapturesWithX})
                QVERIFY(appendGame(path_, game, IfPresent::Skip, dialect));
            QCOMPARE(test::gamesIn(path_)->rowOf(id), 3 + count);
        }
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
        QVERIFY(appendGame(path_, gameBy("Пётр"), IfPresent::Add));
        QVERIFY(!deadline.hasExpired());
        QCOMPARE(file.size(), maxPdnFileBytes / 2 + games.size() + std::ssize(textBy("Пётр")) + 2);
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
        const QString path = dataFolder() + "/new/My games.pdn";
        const auto addGames = [&] {
            for (int count = 0; count < 10; ++count) {
                Base base(path);
                if (!add(base, "Same"))
                    return;
            }
        };
        std::thread other(addGames);
        addGames();
        other.join();
        QCOMPARE(test::gamesIn(path)->size(), 20);
    }

    void anOldEncodingIsBackedUp() {
        const QByteArray old = "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] *";
        test::writeFile(path_, old);
        Base base(path_);
        QVERIFY(add(base, "Šimek"));
        QCOMPARE(whitePlayers(path_), "Иванов Šimek");
        QCOMPARE(test::bytesOf(path_ + ".bak"), old);
    }

    void aFailedWriteChangesNothing() {
        Base base(path_ + "/inside a file.pdn");
        QCOMPARE(add(base, "D").error().reason, PdnFileError::Reason::CannotWrite);
        QVERIFY(!base.games());
        QVERIFY(!exportGames(folder_->path(), findGames({test::gamesIn(path_)})));
        QCOMPARE(whitePlayers(path_), "A B! C");
    }

    void refusesAGameThatCouldNotBeReadBack() {
        GameRecord game;
        game.tree.setComment(NodeId::Root, std::string(maxGameBytes, 'x'));
        QCOMPARE(storedGame(game).error().reason, PdnError::Reason::TooLong);
        QVERIFY(describe(appendGame(path_, game, IfPresent::Add).error()).endsWith("limit of 4 MiB."));
    }

    void tooManyGamesAreRefusedBeforeTheyAreRead() {
        test::writeFile(path_, QByteArray("[A \"\"]*\n").repeated(maxGamesInBase + 1));
        double reached = 0;
        const Base::Outcome games = Base(path_).read({.onProgress = [&](double share) { reached = share; }});
        QCOMPARE(games.error().reason, PdnFileError::Reason::TooManyGames);
        QVERIFY(reached < 0.05);
    }

    void loadingCanBeCancelled() {
        const std::stop_source source;
        source.request_stop();
        QCOMPARE(Base(path_).read({.stop = source.get_token()}).error().reason,
                 PdnFileError::Reason::Cancelled);
    }

private:
    QStringList filesBeside() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
};

SHASHKI_TEST(BaseTest);
#include "base_test.moc"
