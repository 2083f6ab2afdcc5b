#include "bases/base_index.h"
#include "support/base_games.h"
#include "support/full_disk.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

#include <random>

using namespace shashki;

class BaseIndexTest : public QObject {
    Q_OBJECT

    QString indexFolder() const { return folder_->filePath("index"); }
    QString indexFile() const { return QDir(indexFolder()).entryInfoList({"*.sqlite"}).first().filePath(); }
    std::unique_ptr<Base> start() const {
        return std::make_unique<Base>(path_, std::make_shared<BaseIndex>(indexFolder(), path_));
    }

    static QByteArray numberedGames(int count) {
        QByteArray text;
        for (int game = 0; game < count; ++game)
            text += "[White \"P" + QByteArray::number(game) + "\"]\r\n1. cd4 {note} ba5 *\r\n\r\n";
        return text;
    }

    /// All that a reading from scratch gives too.
    static QStringList contentsOf(const SharedGames& games) {
        QStringList contents;
        GameTexts texts;
        for (int row = 0; games && row < games->size(); ++row) {
            const BaseGame game = (*games)[row];
            const auto text = texts.of(game);
            contents << QString::number(game.row().line) + game.player(Side::White) +
                            QString::fromUtf8(text ? *text : "lost") + QString::number(game.summary().plies);
        }
        return contents;
    }

    static Expected<void, PdnFileError> exchangeTwo(TableDraft& draft) {
        draft.exchange(0, 1);
        return {};
    }

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = test::writeFile(folder_->filePath("games.pdn"), numberedGames(1200));
    }

    void theNextStartKnowsTheGamesWithoutTheFile() {
        const std::vector<GameRow> rows = (*start()->read())->rows;
        const QStringList contents = contentsOf(test::gamesIn(path_));
        QVERIFY(QFile::remove(path_));
        const SharedGames recalled = start()->recall();
        QVERIFY(recalled && recalled->rows == rows);
        QCOMPARE(contentsOf(recalled), contents);
    }

    void aBaseThatIsCutShortBetweenRunsIsKeptWhole_data() {
        QTest::addColumn<bool>("isAddedTo");
        QTest::newRow("as it was cut") << false;
        QTest::newRow("with a game filed since") << true;
    }
    void aBaseThatIsCutShortBetweenRunsIsKeptWhole() {
        QFETCH(bool, isAddedTo);
        const QByteArray whole = "[White \"Яшин\"]\n1. cd4 *\n\n"
                                 "[White \"Вы\"]\n[GameId \"8000000000000001\"]\n1. ab4 {ход} ba5 *\n\n";
        GameRecord played{.tags = {{"White", "Вы"}}};
        addIdTag(played.tags);
        // With less left of it, a file that has a new game cannot be told from another file.
        for (qsizetype length = isAddedTo ? whole.indexOf("\n\n") : 0; length < whole.trimmed().size() - 2;
             ++length) {
            QDir(indexFolder()).removeRecursively();
            test::writeFile(path_, whole);
            QVERIFY(start()->read());
            test::writeFile(path_, whole.first(length));
            QVERIFY(!isAddedTo || appendGame(path_, played, IfPresent::Skip));
            QString copy;
            QVERIFY(start()->read({.onCutShort = [&](const QString& path, int /*games*/) { copy = path; }}));
            QVERIFY2(!copy.isEmpty() && test::bytesOf(copy) == whole, QByteArray::number(length));
            QVERIFY(QFile::remove(copy));
        }
    }

    void aBaseThatIsReplacedOrEditedBetweenRunsIsNotCopied() {
        for (const QByteArray& text : {numberedGames(3).replace("{note}", ""), QByteArray("1. gh4 *")}) {
            QDir(indexFolder()).removeRecursively();
            test::writeFile(path_, numberedGames(3));
            QVERIFY(start()->read());
            test::writeFile(path_, text);
            QVERIFY(start()->read());
        }
        QVERIFY(!QFile::exists(path_ + ".bak"));
    }

    void appendedGamesAreIndexedAlone() {
        QVERIFY(start()->read());
        test::writeFile(path_, numberedGames(5000));
        QVERIFY(start()->read());
        test::writeFile(path_, numberedGames(5003));
        const auto base = start();
        const SharedGames before = base->recall();
        // Progress is told every few thousand games.
        const SharedGames after =
            *base->read({.onProgress = [](double /*share*/) { QFAIL("It read them all"); }});
        QVERIFY(std::equal(before->rows.begin(), before->rows.end(), after->rows.begin()));
        QCOMPARE(after->blocks.back()->games.size(), 3U);
        QCOMPARE(contentsOf(after), contentsOf(test::gamesIn(path_)));
    }

    void aFileThatGrowsByAnyBytesReadsAsFromScratch() {
        const std::array pieces{"[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] 1. ab4 1-0\n",
                                "A title\n1. cd4 fe5\n\n", "[White \"B\"]\r\n1. cd5 {bad\r\n",
                                "[White \"C\"] 1. gh4 * A remark.\n\n"};
        std::mt19937 random(7);
        QByteArray whole = numberedGames(300);
        const qsizetype first = whole.size();
        for (int count = 0; count < 40; ++count)
            whole += pieces[random() % pieces.size()];
        const auto base = start();
        for (qsizetype size = first; size <= whole.size(); size += 1 + static_cast<int>(random() % 40)) {
            test::writeFile(path_, whole.first(size));
            QCOMPARE(contentsOf(*base->read()), contentsOf(test::gamesIn(path_)));
        }
    }

    void damageAnywhereOnlyCostsTime() {
        const QByteArray games = test::bytesOf(path_);
        QVERIFY(Base(path_).write(exchangeTwo));
        const QByteArray expected = test::bytesOf(path_);
        test::writeFile(path_, games);
        QVERIFY(start()->read());
        const QByteArray sound = test::bytesOf(indexFile());
        for (qsizetype place = 0; place < sound.size(); place += 4099) {
            QByteArray damaged = sound;
            test::writeFile(indexFile(), damaged.replace(place, 600, QByteArray(600, 'x')));
            test::writeFile(path_, games);
            QVERIFY(start()->write(exchangeTwo));
            QCOMPARE(test::bytesOf(path_), expected);
        }
    }

    void anotherReleasesIndexIsBuiltAgain() {
        QVERIFY(start()->read());
        const QString version = QCoreApplication::applicationVersion();
        QCoreApplication::setApplicationVersion("99");
        const bool isRecalled = start()->recall() != nullptr;
        QCoreApplication::setApplicationVersion(version);
        QVERIFY(!isRecalled);
        QCOMPARE((*start()->read())->size(), 1200);
    }

    void aLinkFindsItsTwinWithAndWithoutTheIndex() {
        test::writeFile(path_, QByteArray("[White \"T\"] 1. cd4 *\n").repeated(3));
        const QJsonObject stored = toJson((**start()->read())[1].link());
        QCOMPARE((*start()->read())->rowOf(*fromJson<GameLink>(stored)), 1);
        QVERIFY(QDir(indexFolder()).removeRecursively());
        QCOMPARE((*start()->read())->rowOf(*fromJson<GameLink>(stored)), 1);
        const GameLink earlier{path_, GameId::None, digestOf("[White \"T\"] 1. cd4 *")};
        QCOMPARE((*start()->read())->rowOf(earlier), 0);
    }

    void twoWindowsDoNotShareAnIndex() {
        const auto one = start();
        const auto other = start();
        const SharedGames seen = *one->read();
        const QStringList contents = contentsOf(seen);
        test::writeFile(path_, "[White \"New\"] *");
        QVERIFY(other->read() && other->read());
        QCOMPARE(contentsOf(seen), contents);
    }

    void editsDoNotMakeItGrow() {
        const auto base = start();
        const auto edit = [](TableDraft& draft) {
            std::mt19937 random(1);
            std::string noise(50'000, ' ');
            std::ranges::generate(noise, [&] { return static_cast<char>('a' + random() % 26); });
            draft.replace(0, "[White \"E\"] {" + noise + "} *");
            return Expected<void, PdnFileError>();
        };
        QVERIFY(base->write(edit) && base->write(edit));
        const qint64 size = QFileInfo(indexFile()).size();
        for (int count = 0; count < 10; ++count)
            QVERIFY(base->write(edit));
        QVERIFY(QFileInfo(indexFile()).size() < size + 100'000);
    }

    void anIndexThatIsNotUsedIsDeletedInTime() {
        QVERIFY(start()->read());
        QCOMPARE(BaseIndex::removeUnused(indexFolder()), 0);
        QFile file(indexFile());
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addYears(-1), QFile::FileModificationTime));
        file.close();
        QCOMPARE(BaseIndex::removeUnused(indexFolder()), 1);
    }

#ifdef Q_OS_UNIX
    void aBaseOpensWhereItsIndexCannotBeWritten() {
        const QStringList contents = contentsOf(test::gamesIn(path_));
        for (const int room : {0, 70'000}) {
            const test::FullDisk disk(room);
            QCOMPARE(contentsOf(*start()->read()), contents);
        }
    }
#endif
};

SHASHKI_TEST(BaseIndexTest);
#include "base_index_test.moc"
