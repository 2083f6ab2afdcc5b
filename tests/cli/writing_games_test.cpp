#include "bases/pdn_file_lock.h"
#include "cli_process.h"
#include "support/base_games.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QProcess>
#include <QTest>

#include <csignal>

using namespace shashki;
using test::bytesOf;

/// No command that writes games loses any.
class WritingGamesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("games.pdn");
        QVERIFY(writeWholeFile(path_, old_));
    }

    void reviewInPlaceKeepsTheOtherGames() {
        QCOMPARE(test::runCli({"review", path_, "--game", "2", "--movetime", "5", "--out",
                               folder_->path() + "/./games.pdn"})
                     .status,
                 0);
        QCOMPARE(players(), "Иванов B C");
        QVERIFY(bytesOf(path_).contains("c3-b4??"));
        QCOMPARE(bytesOf(path_ + ".bak"), old_);
    }

    void anExportForLidraughtsIsSplitAndOverwritesNothing() {
        QVERIFY(writeWholeFile(path_, QByteArray("[Event \"a\"] 1. cd4 *\n").repeated(41)));
        QVERIFY(writeWholeFile(folder_->filePath("site-2.pdn"), "mine"));
        QVERIFY(test::runCli({"pdn", "convert", path_, folder_->filePath("site.pdn"), "--lidraughts"})
                    .err.contains("site-3.pdn"));
        for (const auto& [name, games] : {std::pair("site.pdn", 20), {"site-2.pdn", 20}, {"site-3.pdn", 1}})
            QCOMPARE(bytesOf(folder_->filePath(name)).count("[Event"), games);
        QCOMPARE(bytesOf(folder_->filePath("site-2.pdn.bak")), "mine");
    }

    void aFileJoinedFromTwoEncodingsShowsBoth() {
        QVERIFY(writeWholeFile(path_, QByteArray("[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] *\n").repeated(9) +
                                          "[White \"Петров\"] *\n"));
        const QString note = test::runCli({"pdn", "check", path_}).err;
        QVERIFY2(note.contains("taken to be in Windows-1251") && note.contains("Иванов") &&
                     note.contains("Петров"),
                 qPrintable(note));
        QVERIFY(test::runCli({"pdn", "check", path_, "--encoding", "1251"}).err.isEmpty());
    }

    void aFileOfAnotherKindIsNamedAsThat() {
        QVERIFY(writeWholeFile(path_, R"({"answers": [], "format": "shashki-results"})"));
        QVERIFY(
            test::runCli({"pdn", "check", path_}).err.contains("not a file of games but a pupil's results"));
    }

    void reviewInPlaceKeepsAGameSavedMeanwhile() {
        QProcess review;
        {
            const auto lock = PdnFileLock::acquire(path_);
            review.start(test::cliProgram(), {"review", path_, "--movetime", "5", "--out", path_});
            QVERIFY(review.waitForReadyRead(300'000));
            QVERIFY(lock->append("[White \"Meanwhile\"] *\n"));
        }
        QVERIFY(review.waitForFinished());
        QCOMPARE(review.exitCode(), 0);
        QCOMPARE(players(), "Иванов B C Meanwhile");
        QVERIFY(bytesOf(path_).contains("c3-b4??"));
    }

    void anotherFileIsKeptBeforeItIsReplaced() {
        const QString other = folder_->filePath("other.pdn");
        QVERIFY(writeWholeFile(other, "1. ab4 *"));
        QVERIFY(test::runCli({"pdn", "convert", path_, other}).err.contains("other.pdn.bak"));
        QCOMPARE(bytesOf(other + ".bak"), "1. ab4 *");
        QCOMPARE(test::runCli({"pdn", "convert", path_, other, "--encoding", "windows-1251"}).err, "");
    }

    void aMatchDoesNotMixEncodings() {
        const QStringList match{"match",    "--first",       "random name=Пётр",
                                "--second", "random name=R", "--games",
                                "2",        "--pdn",         path_};
        QCOMPARE(test::runCli(match).status, 0);
        QCOMPARE(players(), "Иванов B C Пётр R");
        QCOMPARE(bytesOf(path_ + ".bak"), old_);
    }

    void convertInPlaceKeepsACopyOfAnotherEncoding() {
        for (int run = 0; run < 2; ++run)
            QCOMPARE(test::runCli({"pdn", "convert", path_, path_}).status, 0);
        QCOMPARE(bytesOf(path_ + ".bak"), old_);
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 2);
    }

    void convertDoesNotGrowAGamePastTheLimit() {
        const QByteArray game = "{" + QByteArray(maxGameBytes - 20, 'x') + "} 1. cd4 ba5 *";
        QVERIFY(writeWholeFile(path_, game));
        QVERIFY(test::runCli({"pdn", "convert", path_, path_}).err.contains("limit of 4 MiB"));
        QVERIFY(bytesOf(path_).trimmed() == game);
    }

#ifdef Q_OS_UNIX
    void anInterruptedReviewKeepsWhatIsFinished_data() {
        QTest::addColumn<QString>("out");
        QTest::addColumn<int>("sent");
        QTest::newRow("in place") << "games.pdn" << SIGINT;
        QTest::newRow("another file") << "other.pdn" << SIGINT;
        QTest::newRow("terminated") << "games.pdn" << SIGTERM;
        QTest::newRow("terminal closed") << "games.pdn" << SIGHUP;
    }
    void anInterruptedReviewKeepsWhatIsFinished() {
        QFETCH(int, sent);
        QFETCH(QString, out);
        out = folder_->filePath(out);
        constexpr int all = 3000;
        QVERIFY(writeWholeFile(path_, QByteArray("[White \"A\"] 1. cd4 fe5 2. df6 ge5 *\n").repeated(all)));
        QProcess review;
        // The tests may run under nohup.
        review.setChildProcessModifier([] { std::ignore = std::signal(SIGHUP, SIG_DFL); });
        review.start(test::cliProgram(), {"review", path_, "--json", "--movetime", "20", "--out", out});
        QVERIFY(review.waitForReadyRead(300'000));
        QCOMPARE(kill(static_cast<pid_t>(review.processId()), sent), 0);
        QVERIFY(review.waitForFinished());
        const auto finished = review.readAllStandardOutput().count('\n');
        QVERIFY(finished > 0 && finished < all);
        const SharedGames games = test::gamesIn(out);
        int reviewed = 0;
        for (int row = 0; row < games->size(); ++row)
            reviewed += (*games)[row].text()->find("[%review") != std::string::npos ? 1 : 0;
        QCOMPARE(reviewed, finished);
        QCOMPARE(test::gamesIn(path_)->size(), all);
    }

    void aReviewIsWrittenThoughItsReportIsNotRead() {
        QVERIFY(writeWholeFile(path_, QByteArray("[White \"A\"] 1. cd4 fe5 2. df6 ge5 *\n").repeated(3)));
        const QString said = inShell(R"("$0" review games.pdn --movetime 20 --out games.pdn | true)");
        const SharedGames games = test::gamesIn(path_);
        QCOMPARE(games->size(), 3);
        QVERIFY2((*games)[2].text()->find("[%review") != std::string::npos, qPrintable(said));
    }

    void convertToStdoutAddsToALog() {
        const QString log = folder_->filePath("log");
        QVERIFY(writeWholeFile(log, "earlier\n"));
        QVERIFY(inShell(R"("$0" pdn convert games.pdn /dev/stdout --encoding windows-1251 >> log)")
                    .startsWith("Wrote 3 games"));
        QVERIFY(bytesOf(log).startsWith("earlier\n[White \"Иванов\"]"));
        QVERIFY(bytesOf(log).endsWith("*\n\n"));
    }

    void aFileSizeLimitIsReported() {
        const QString cause = qt_error_string(EFBIG) + ".\n1\n";
        QVERIFY(inShell(R"(ulimit -f 0; "$0" pdn convert games.pdn games.pdn; echo $?)").endsWith(cause));
        QVERIFY(inShell(R"(ulimit -f 0; "$0" moves > log; echo $?)").endsWith(cause));
        QCOMPARE(bytesOf(path_), old_);
    }
#endif

private:
    QString players() const {
        QStringList names;
        const SharedGames games = test::gamesIn(path_);
        for (int row = 0; row < games->size(); ++row)
            names << ((*games)[row].summary().isReadable() ? (*games)[row].player(Side::White) : "!");
        return names.join(' ');
    }

    /// What `script` prints, with the program as $0.
    QString inShell(const QString& script) const {
        QProcess shell;
        shell.setWorkingDirectory(folder_->path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", script, test::cliProgram()});
        shell.waitForFinished();
        return QString::fromUtf8(shell.readAll());
    }

    const QByteArray old_ = "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"] 1. cd4 *\n"
                            "[White \"B\"][FEN \"W:Wa1,c1,c3,g1:Bc5,d6,f8,h8\"] 1. cb4 ca3 0-2\n"
                            "[White \"C\"] 1. ab4 *\n";
    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
};

SHASHKI_TEST(WritingGamesTest);
#include "writing_games_test.moc"
