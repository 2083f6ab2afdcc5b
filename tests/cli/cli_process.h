#pragma once

// Runs the real shashki-cli, as a script would.

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace shashki::test {

struct CliRun {
    /// -1 if the program crashed or did not end.
    int status = -1;
    QString out;
    QString err;

    /// `out` as JSON Lines. Any other line fails the current test.
    QList<QJsonObject> objects() const;
    /// The last of them; empty if there is none.
    QJsonObject last() const;
};

QString cliProgram();

CliRun runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace shashki::test
