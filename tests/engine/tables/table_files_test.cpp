#include "platform/file_lock.h"
#include "support/built_tables.h"
#include "support/full_disk.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/table_verifier.h"
#include "tables/thinning.h"

#include <QFile>
#include <QTest>

#include <future>

using namespace shashki;
namespace fs = std::filesystem;

class TableFilesTest : public QObject {
    Q_OBJECT

    static constexpr Material twoKings{0, 2, 0, 1};
    static constexpr int filesOfThreePieces = 16;

    std::optional<QTemporaryDir> home_;
    fs::path folder_;

    static QByteArray contentOf(const fs::path& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void overwrite(const fs::path& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write(bytes), bytes.size());
    }

    void copyThreePieces() const {
        fs::create_directories(folder_);
        for (const Material& material : materialsUpTo({3}))
            fs::copy_file(slicePath(test::builtTables()->folder(), material), slicePath(folder_, material));
    }

    /// The same files, byte for byte, as an undisturbed build gives, and nothing beside them.
    void expectThreePieces() const {
        for (const Material& material : materialsUpTo({3}))
            QCOMPARE(contentOf(slicePath(folder_, material)),
                     contentOf(slicePath(test::builtTables()->folder(), material)));
        QCOMPARE(std::distance(fs::directory_iterator(folder_), {}), filesOfThreePieces);
    }

    void changeOneCell(const Position& position, Layer layer, std::uint8_t code) const {
        const auto file = SliceFile::open(test::builtTables()->folder(), twoKings);
        const std::uint64_t changed =
            file->index().firstOf(layer) + file->index().cellOf(Coordinates::of(position));
        const std::vector<PackedBlock> blocks = file->readPacked(0, 2 * file->index().cells());
        RunReader reader(blocks);
        RunWriter writer;
        for (std::uint64_t cell = 0; cell < 2 * file->index().cells(); ++cell)
            writer.add(cell == changed ? code : reader.valueAt(cell), cell + 1, cell + 1);
        QVERIFY(writeSliceFile(folder_, file->stats(), writer.finish()));
    }

private slots:
    void init() { folder_ = test::pathOf(home_.emplace()) / u8"таблицы"; }

    void picksUpWhatIsBuilt() {
        const Tables builder(folder_);
        const Tables other(folder_);
        QCOMPARE(other.pieces(), 0);
        QCOMPARE(*buildTables(builder, {3}, {.workers = {.threads = 3}}), filesOfThreePieces);
        QCOMPARE(builder.pieces(), 3);
        other.refresh();
        QCOMPARE(other.pieces(), 3);
        QCOMPARE(*buildTables(builder, {3}, {}), 0);
        QCOMPARE(estimateBuild(other, {3}, 1).diskBytes, 0U);
        expectThreePieces();
    }

    void rebuildsAnyOneFileFromTheOthers() {
        copyThreePieces();
        for (const Material& material : materialsUpTo({3})) {
            fs::remove(slicePath(folder_, material));
            QCOMPARE(*buildTables(Tables(folder_), {3}, {}), 1);
        }
        expectThreePieces();
    }

    void goesOnAfterBeingCancelledOrKilled() {
        const Tables tables(folder_);
        QCOMPARE(*buildTables(tables, {2}, {}), 4);
        std::stop_source stop;
        const auto cancel = [&](const TableProgress& /*progress*/) { stop.request_stop(); };
        const auto cancelled =
            buildTables(tables, {3}, {.workers = {.stop = stop.get_token()}, .onProgress = cancel});
        QCOMPARE(cancelled.error().reason, TableError::Reason::Cancelled);

        const fs::path leftOver = folder_ / ".shashki-123.part";
        overwrite(leftOver, "left by a killed build");
        // Windows tells that it has been abandoned by its age.
        fs::last_write_time(leftOver, fs::file_time_type::clock::now() - std::chrono::minutes(2));
        // The twins whose progress was told were finished, and so are kept too.
        QCOMPARE(*buildTables(tables, {3}, {}), filesOfThreePieces - 4 - 2);
        expectThreePieces();
    }

#ifndef Q_OS_WIN
    void noticesAFileThatIsReplacedWithinOneTickOfTheClock() {
        copyThreePieces();
        const fs::path path = slicePath(folder_, twoKings);
        fs::rename(path, folder_ / "sound");
        overwrite(path, "damaged");
        fs::last_write_time(folder_ / "sound", fs::last_write_time(path));
        const Tables tables(folder_);
        QCOMPARE(tables.pieces(), 2);
        fs::rename(folder_ / "sound", path);
        tables.refresh();
        QCOMPARE(tables.pieces(), 3);
    }
#endif

    void noticesAndRebuildsDamage_data() {
        using enum TableDamage::Reason;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<TableDamage::Reason>("reason");
        const fs::path built = test::builtTables()->folder();
        const QByteArray sound = contentOf(slicePath(built, twoKings));
        const auto changedAt = [&](qsizetype at) {
            return QByteArray(sound).replace(at, 1, QByteArray(1, static_cast<char>(~sound[at])));
        };
        QTest::newRow("empty") << QByteArray() << WrongSize;
        QTest::newRow("cut") << sound.chopped(1) << WrongSize;
        QTest::newRow("too long") << sound + 'x' << WrongSize;
        QTest::newRow("not a table") << changedAt(0) << Foreign;
        QTest::newRow("another slice") << contentOf(slicePath(built, twoKings.swapped())) << Foreign;
        QTest::newRow("version") << changedAt(8) << OtherVersion;
        QTest::newRow("size of the catalogue") << changedAt(15) << BadChecksum;
        QTest::newRow("catalogue") << changedAt(40) << BadChecksum;
        QTest::newRow("block") << changedAt(sound.size() - 10) << BadChecksum;
    }

    void noticesAndRebuildsDamage() {
        QFETCH(QByteArray, bytes);
        QFETCH(TableDamage::Reason, reason);
        copyThreePieces();
        overwrite(slicePath(folder_, twoKings), bytes);

        // On Windows a file that was replaced stays in its folder until it is closed.
        {
            const Tables tables(folder_);
            SliceIndex(twoKings).forEachPosition(
                0, SliceIndex(twoKings).cells(), [&](const Position& position, std::uint64_t /*cell*/) {
                    if (const std::optional<TableValue> value = tables.probe(position))
                        QCOMPARE(value, test::builtTables()->probe(position));
                });
            tables.refresh();
            QCOMPARE(tables.pieces(), 2);
            QCOMPARE(tables.damage().at(0).reason, reason);

            std::vector<TableDamage> reported;
            QCOMPARE(*buildTables(tables, {3},
                                  {.onDamage = [&](const TableDamage& each) { reported.push_back(each); }}),
                     1);
            QCOMPARE(reported.at(0).file, slicePath(folder_, twoKings));
            QCOMPARE(tables.pieces(), 3);
            QVERIFY(tables.damage().empty());
        }
        expectThreePieces();
    }

    void survivesAFileBeingCutWhileOpen() {
        copyThreePieces();
        const Tables tables(folder_);
        fs::resize_file(slicePath(folder_, twoKings), 100);
        QVERIFY(!tables.probe(test::position("W:WKa1,Kc1:BKb8")));
        QCOMPARE(tables.damage().size(), 1U);
    }

    void verifyFindsAWrongValueBehindGoodChecksums_data() {
        QTest::addColumn<Layer>("layer");
        QTest::addColumn<int>("code");
        QTest::newRow("a draw as a win") << Layer::Results << int{Standing::best().code()};
        QTest::newRow("a draw as a win in theory") << Layer::Results << int{Standing::spoiltWin().code()};
        QTest::newRow("a length") << Layer::Lengths << int{PackedResult::best().code()};
    }

    void verifyFindsAWrongValueBehindGoodChecksums() {
        copyThreePieces();
        QFETCH(Layer, layer);
        QFETCH(int, code);
        changeOneCell(test::position("W:WKa1,Kc1:BKb8"), layer, static_cast<std::uint8_t>(code));

        const auto survey = verifyTables(folder_, {3}, {});
        QCOMPARE(survey->damaged.at(0).reason, TableDamage::Reason::WrongValue);
        QCOMPARE(survey->damaged.at(0).material, twoKings);
        QCOMPARE(survey->unchecked, 10);
        QVERIFY(*buildTables(Tables(folder_), {3}, {}) > 0);
        QVERIFY(verifyTables(folder_, {3}, {.workers = {.threads = 3}})->damaged.empty());
    }

    void restoresWhatTheFirstFormatCovered() {
        fs::create_directories(folder_);
        for (const Material& material : materialsUpTo({3}))
            overwrite(slicePath(folder_, material, 1), "never read");
        QCOMPARE(*buildTables(Tables(folder_), {2}, {}), 4);
        QCOMPARE(coverageToRestore(folder_, Variant::Russian), 3);
        QCOMPARE(coverageToRestore(folder_, Variant::Giveaway), 0);
        QVERIFY(buildTables(Tables(folder_), {3}, {}));
        QCOMPARE(coverageToRestore(folder_, Variant::Russian), 0);
        expectThreePieces();
    }

    void aThinnedFileGivesTheSameValuesAndIsRebuiltToBuildFrom() {
        copyThreePieces();
        const Material thinned = twoKings.swapped();
        QVERIFY(thinSlice(folder_, thinned));
        QVERIFY(isThinned(*SliceFile::open(folder_, thinned)));
        {
            const Tables tables(folder_);
            SliceIndex(thinned).forEachPosition(
                0, SliceIndex(thinned).cells(), [&](const Position& position, std::uint64_t /*cell*/) {
                    QCOMPARE(tables.outcome(position), test::builtTables()->outcome(position));
                    QCOMPARE(tables.probe(position), test::builtTables()->probe(position));
                });
        }
        QVERIFY(verifyTables(folder_, {3}, {.workers = {.threads = 3}})->damaged.empty());

        fs::remove(slicePath(folder_, {1, 1, 0, 1}));
        QCOMPARE(*buildTables(Tables(folder_), {3}, {}), 2);
        expectThreePieces();
    }

    void followsItsFolder() {
        const Tables tables(folder_);
        tables.moveTo(test::builtTables()->folder());
        QCOMPARE(tables.result(test::position("W:WKe3:Bh2")), TableResult::Win);
        tables.moveTo(folder_);
        QCOMPARE(tables.pieces(), 0);
    }

    void refusesASecondBuilder() {
        fs::create_directories(folder_);
        const auto lock = FileLock::acquire(folder_ / "build.lock");
        QCOMPARE(buildTables(Tables(folder_), {2}, {}).error().reason, TableError::Reason::Busy);
    }

    void firstUseWaitsForTheOtherBuilder() {
        fs::create_directories(folder_);
        const auto lock = FileLock::acquire(folder_ / "build.lock");
        const Tables tables(folder_);
        auto waiting = std::async(std::launch::async, [&] { return ensureBasicTables(tables, {}); });
        // As a builder's files do, each appears whole.
        for (const Material& material : materialsUpTo({basicTablePieces})) {
            fs::copy_file(slicePath(test::builtTables()->folder(), material), folder_ / "copy");
            fs::rename(folder_ / "copy", slicePath(folder_, material));
        }
        QVERIFY(waiting.get());
        QCOMPARE(tables.pieces(), basicTablePieces);
    }

    void saysWhyItCannotWrite() {
        overwrite(folder_, "a file in the folder's place");
        const auto written = buildTables(Tables(folder_), {2}, {});
        QCOMPARE(written.error().reason, TableError::Reason::CannotWrite);
        QCOMPARE(written.error().path, folder_);
        QVERIFY(written.error().cause);
    }

    void aFailedWriteLeavesNoBrokenFile() {
#ifdef Q_OS_UNIX
        const auto written = [this] {
            const test::FullDisk full(1000);
            return buildTables(Tables(folder_), {3}, {});
        }();

        QCOMPARE(written.error().reason, TableError::Reason::CannotWrite);
        const TableSurvey survey = surveyTables(folder_, {3}, {});
        QVERIFY(survey.damaged.empty());
        QCOMPARE(std::distance(fs::directory_iterator(folder_), {}), std::ssize(survey.sound));
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }
};

SHASHKI_TEST(TableFilesTest);
#include "table_files_test.moc"
