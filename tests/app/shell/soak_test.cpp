// A random user works the real window while the engines run. The environment sets the run:
//
//   SHASHKI_SOAK_STEPS=30000 SHASHKI_SOAK_SEED=7 build-asan/test-bin/test_shell SoakTest
//
// A seed repeats the user's choices for as long as the engines answer at the same moments.

#include "pdn/pdn_writer.h"
#include "platform/file_lock.h"
#include "random_user.h"
#include "storage/user_folders.h"
#include "support/built_tables.h"
#include "support/junk_text.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

using namespace shashki;

class SoakTest : public QObject {
    Q_OBJECT

    static constexpr int usualSteps = 200;

    static int numberFrom(const char* variable, int fallback) {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
    }

    void writeFile(const QString& name, const std::string& text) const {
        test::writeFile(documents_.filePath(name), text.c_str());
    }

    void writeGames() {
        std::string games;
        for (int number = 1; number <= 20; ++number) {
            const Variant variant = allVariants[number % allVariants.size()];
            GameRecord game{.tags = {{"White", "<i>Белые</i>"}, {"Round", std::to_string(number)}},
                            .tree = GameTree(test::randomGame(random_, 5 * number, variant))};
            game.tree.setComment(game.tree.endOfLine(), "A <b>note</b>");
            game.tree.play(NodeId::Root, test::randomGame(random_, 6, variant).moves());
            games += writePdn(game) + '\n';
        }
        writeFile("партии.pdn", games);
        writeFile("damaged.pdn", test::garbled(test::garbled(games, random_), random_));
        writeFile("other.json", "{\"version\": 1}");
    }

    const QByteArray usualHome_ = qgetenv("SHASHKI_HOME");
    QTemporaryDir userFiles_{homeFolder() + "/soak-XXXXXX"};
    QDir documents_{userFiles_.filePath("documents")};
    int steps_ = numberFrom("SHASHKI_SOAK_STEPS", usualSteps);
    Random random_{static_cast<std::uint64_t>(numberFrom("SHASHKI_SOAK_SEED", 1))};
    /// While they are held, every build of tables is refused.
    std::vector<FileLock> tablesLocks_;

public:
    /// Qt Test would end a long run after five minutes. It reads its limit once, so run this class alone.
    SoakTest() {
        if (steps_ > usualSteps)
            qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(std::numeric_limits<int>::max()));
    }

private slots:
    void initTestCase() {
        qputenv("SHASHKI_HOME", userFiles_.filePath("data").toUtf8());
        QVERIFY(QDir().mkpath(tablesFolder()));
        writeGames();
        // Under a sanitizer even the smallest tables would take most of the usual run's time.
        for (const Variant variant : allVariants) {
            if (steps_ > usualSteps)
                QVERIFY(ensureBasicTables(Tables(toPath(tablesFolder())), {}, variant));
            const std::filesystem::path folder = variantFolder(toPath(tablesFolder()), variant);
            std::filesystem::create_directories(folder);
            auto lock = FileLock::acquire(folder / "build.lock");
            QVERIFY(lock);
            tablesLocks_.push_back(*std::move(lock));
        }
    }

    void cleanupTestCase() { qputenv("SHASHKI_HOME", usualHome_); }

    /// Each start finds the files that the last run left, and must have no complaint about them.
    void survivesARandomUser() {
        test::RandomUser user(random_, documents_);
        for (int left = steps_;;) {
            AppContext context;
            MainWindow window(context);
            // What is read in the background, and the notices that are posted for later, arrive first.
            context.storage.flush();
            QTRY_VERIFY_WITH_TIMEOUT(!context.shelf.isBusy(), 60'000);
            QCoreApplication::processEvents();
            for (const Notice& notice : context.notices.waiting())
                QVERIFY2(notice.kind != Notice::Kind::Problem, qPrintable(notice.text));
            if (left == 0)
                break;
            window.show();
            left -= user.use(window, left);
        }
    }
};

SHASHKI_TEST(SoakTest);
#include "soak_test.moc"
