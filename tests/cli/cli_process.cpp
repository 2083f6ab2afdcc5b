#include "cli_process.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace shashki::test {
namespace {

/// With its drive, on Windows, before a test goes to another.
const QString programPath = QFileInfo(SHASHKI_CLI).absoluteFilePath();

} // namespace

QList<QJsonObject> CliRun::objects() const {
    QList<QJsonObject> all;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
        const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8());
        if (!document.isObject())
            QTest::qFail(qPrintable("not a JSON object: " + line), __FILE__, __LINE__);
        all << document.object();
    }
    return all;
}

QJsonObject CliRun::last() const {
    const QList<QJsonObject> all = objects();
    return all.value(all.size() - 1);
}

QString cliProgram() {
    return programPath;
}

CliRun runCli(const QStringList& arguments, const QByteArray& input) {
    constexpr int longestRunMs = 300'000;
    QProcess process;
    process.start(cliProgram(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(longestRunMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace shashki::test
