#include "cli_process.h"
#include "support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace shashki::test;

class UsageTest : public QObject {
    Q_OBJECT

    /// Checks the help of `words` and of every command under it, and counts them.
    static void checkHelp(const QStringList& words, int& checked) {
        const CliRun help = runCli(words + QStringList{"--help"});
        QCOMPARE(help.status, 0);
        const QString example = help.out.section("Example:\n  shashki-cli ", 1).trimmed();
        QVERIFY2(!example.isEmpty() && example.startsWith(words.join(' ')), qPrintable(help.out));
        ++checked;

        static const QRegularExpression listed("^  ([a-z]+)", QRegularExpression::MultilineOption);
        for (const auto& match : listed.globalMatch(help.out.section("Commands:\n", 1).section("\n\n", 0, 0)))
            checkHelp(words + QStringList{match.captured(1)}, checked);
    }

private slots:
    void everyCommandHasHelpWithAnExample() {
        int checked = 0;
        checkHelp({}, checked);
        QVERIFY(checked > 10);
    }

    void tellsItsVersion() {
        QVERIFY(runCli({"--version"}).out.contains(QRegularExpression(R"(^shashki-cli \d+\.\d+)")));
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, int status, const QString& cause) {
            QTest::addRow("\"%s\"", arguments) << arguments << status << cause;
        };
        row("", 2, "Usage");
        row("dance", 2, "dance");
        row("tables", 2, "Usage");
        row("moves --colour red", 2, "--colour");
        row("moves --fen", 2, "--fen");
        row("perft", 2, "--depth");
        row("perft --depth -1", 2, "from 0 to");
        row("analyze --threads many", 2, "many");
        row("analyze --nodes -5", 2, "--nodes");
        row("play --level 11", 2, "from 1 to 10");
        row("play --side red", 2, "white, black");
        row("match --first speed=3", 2, "speed");
        row("match --second \"random hash=4\"", 2, "hash");
        row("match --movetime nan", 2, "--movetime");
        row("match --sprt 5,0", 2, "--sprt");
        row("moves --json --fen W:Wa2:Bb6", 1, "a2 is a light square");
        row("status --moves \"c3-d4 f6-e5 a3-b4\"", 1, "ply 3");
        row("analyze --fen W:WKf8:Bb2,c3,c5,g5 --moves f8:h6", 1, "f8:a3:c1:h6");
        row("match --first cmd=./нет-такого", 1, "нет-такого");
        row("match --first network=absent.net", 1, "absent.net");
        row("match --openings absent.txt", 1, "absent.txt");
        row("match --pdn absent/games.pdn", 1, QDir::toNativeSeparators("absent/games.pdn"));
    }

    void refusesWithTheCause() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const CliRun run = runCli(QProcess::splitCommand(arguments));
        QCOMPARE(run.status, status);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void passesNoControlCharacterToTheTerminal() {
        for (const char* option : {"--moves", "--depth"}) {
            const CliRun run = runCli({"analyze", option, "\x1b[2J"});
            QVERIFY(run.err.contains("[2J") && !run.err.contains('\x1b'));
        }
    }
};

SHASHKI_TEST(UsageTest);

#include "usage_test.moc"
