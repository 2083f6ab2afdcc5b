#include "ballot_file.h"

#include "wording.h"

#include <QFile>

namespace shashki {

Expected<std::vector<Position>, QString> readBallotFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return path + ": " + file.errorString();

    // Enough to see that a line is too long, whichever way it ends.
    constexpr qint64 readAtMost = maxFenBytes + 4;
    std::vector<Position> ballots;
    int number = 1;
    for (QByteArray line = file.readLine(readAtMost); !line.isEmpty();
         line = file.readLine(readAtMost), ++number) {
        const QByteArray text = line.size() < readAtMost - 1 ? line.trimmed() : line;
        if (text.isEmpty() || text.startsWith('#'))
            continue;
        const auto position = parseFen(text.toStdString());
        if (!position)
            return path + QString(", line %1: ").arg(number) + describe(position.error());
        ballots.push_back(*position);
    }
    if (ballots.empty())
        return path + ": The file has no positions.";
    return ballots;
}

} // namespace shashki
