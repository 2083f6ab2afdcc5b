#include "ballot_table.h"

#include "collected_game.h"
#include "wording.h"

#include <QCoreApplication>
#include <QFile>

namespace shashki {
namespace {

struct BallotWords {
    Q_DECLARE_TR_FUNCTIONS(BallotWords)
};

/// Calls `take` with each line that is neither blank nor a comment, until it returns false.
void forEachFenLine(QFile& file, const std::function<bool(int, const QByteArray&)>& take) {
    // Enough to see that a line is too long, whichever way it ends.
    constexpr qint64 readAtMost = maxFenBytes + 4;
    int number = 1;
    for (QByteArray line = file.readLine(readAtMost); !line.isEmpty(); line = file.readLine(readAtMost)) {
        const bool isCut = line.size() == readAtMost - 1 && !line.endsWith('\n');
        if (line.startsWith("\xEF\xBB\xBF") && !isCut)
            line.remove(0, 3);
        const QByteArray text = isCut ? line : line.trimmed();
        if (!text.isEmpty() && !text.startsWith('#') && (!take(number, text) || isCut))
            return;
        number += line.endsWith('\n');
    }
}

/// PDN begins with a tag, a comment or a move number, or with a title and has tags below it.
bool looksLikePdn(QFile& file) {
    constexpr int linesToSee = 20;
    bool isPdn = false;
    forEachFenLine(file, [&](int number, const QByteArray& text) {
        isPdn = text.startsWith('[') || text.startsWith('{') || text.startsWith("1.");
        return !isPdn && number < linesToSee && !parseFen(text.toStdString());
    });
    file.seek(0);
    return isPdn;
}

BallotTable readFenBallots(QFile& file) {
    BallotTable table;
    forEachFenLine(file, [&](int number, const QByteArray& text) {
        if (const auto position = parseFen(text.toStdString()))
            table.emplace_back(Ballot{Line(*position)});
        else
            table.emplace_back(
                BallotWords::tr("%1, line %2: %3")
                    .arg(file.fileName(), QString::number(number), describe(position.error())));
        return true;
    });
    return table;
}

Expected<BallotTable, QString> readPdnBallots(const QString& path) {
    auto reader = PdnReader::open(path, {.keepOversizedText = false});
    if (!reader)
        return describe(reader.error());
    BallotTable table;
    while (const std::optional<PdnEntry> entry = reader->next()) {
        if (!entry->game) {
            table.emplace_back(path + ": " + describe(entry->game.error()));
            continue;
        }
        const QString opening = knownValue(entry->game->tags, "Opening");
        table.emplace_back(Ballot{entry->game->tree.mainLine(),
                                  opening.isEmpty() ? knownValue(entry->game->tags, "Event") : opening});
    }
    if (const auto& failure = reader->failure())
        return describe(*failure);
    return table;
}

} // namespace

Expected<BallotTable, QString> readBallotTable(const QString& path) {
    constexpr qint64 maxBallotTableBytes = qint64{16} << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return path + ": " + file.errorString();
    if (file.size() > maxBallotTableBytes)
        return path + ": " + BallotWords::tr("The file is larger than the limit of 16 MiB.");

    auto table = !file.isSequential() && looksLikePdn(file) ? readPdnBallots(path) : readFenBallots(file);
    if (!table || std::ranges::any_of(*table, [](const auto& ballot) { return static_cast<bool>(ballot); }))
        return table;
    return table->empty() ? path + ": " + BallotWords::tr("The file has no positions.")
                          : table->front().error();
}

} // namespace shashki
