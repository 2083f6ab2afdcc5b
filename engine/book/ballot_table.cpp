#include "book/ballot_table.h"

#include "pdn/collected_game.h"
#include "storage/whole_file.h"
#include "wording/wording.h"

#include <QBuffer>
#include <QCoreApplication>

namespace shashki {
namespace {

struct BallotWords {
    Q_DECLARE_TR_FUNCTIONS(BallotWords)
};

struct NumberedLine {
    int number;
    QStringView text;
};

QString decodedBallotText(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QStringDecoder decoder(encodingName(detectEncoding(buffer)));
    QString text = decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

/// Without blank lines and comments.
std::vector<NumberedLine> ballotLines(QStringView text) {
    std::vector<NumberedLine> lines;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (const QStringView words = line.trimmed(); !words.isEmpty() && !words.startsWith('#'))
            lines.push_back({number, line});
    }
    return lines;
}

/// PDN begins with a tag, a comment or a move number, or with a title and has tags below it.
bool looksLikePdn(const std::vector<NumberedLine>& lines) {
    constexpr int linesToSee = 20;
    for (const auto& [number, text] : lines) {
        const QStringView words = text.trimmed();
        if (words.startsWith('[') || words.startsWith('{') || words.startsWith(u"1."))
            return true;
        if (number >= linesToSee || parseFen(text.toString().toStdString()))
            break;
    }
    return false;
}

BallotTable readFenBallots(const QString& path, const std::vector<NumberedLine>& lines) {
    BallotTable table;
    for (const auto& [number, text] : lines) {
        if (const auto position = parseFen(text.toString().toStdString()))
            table.emplace_back(Ballot{Line(*position)});
        else
            table.emplace_back(BallotWords::tr("%1, line %2: %3")
                                   .arg(path, QString::number(number), describe(position.error())));
    }
    return table;
}

Expected<BallotTable, QString> readPdnBallots(const QString& path, const QByteArray& bytes) {
    PdnReader reader(bytes, {.keepOversizedText = false});
    BallotTable table;
    while (const std::optional<PdnEntry> entry = reader.next()) {
        if (!entry->game) {
            table.emplace_back(path + ": " + describe(entry->game.error()));
            continue;
        }
        const QString opening = knownValue(entry->game->tags, "Opening");
        table.emplace_back(Ballot{entry->game->tree.mainLine(),
                                  opening.isEmpty() ? knownValue(entry->game->tags, "Event") : opening});
    }
    if (const auto& failure = reader.failure())
        return describe(PdnFileError{failure->reason, path, failure->detail});
    return table;
}

} // namespace

Expected<BallotTable, QString> readBallotTable(const QString& path) {
    constexpr qint64 maxBallotTableBytes = qint64{16} << 20;
    const auto bytes = readWholeFile(path, maxBallotTableBytes);
    if (!bytes)
        return path + ": " +
               (bytes.error().isTooLarge ? BallotWords::tr("The file is larger than the limit of 16 MiB.")
                                         : bytes.error().cause);

    const QString text = decodedBallotText(*bytes);
    const std::vector<NumberedLine> lines = ballotLines(text);
    auto table = looksLikePdn(lines) ? readPdnBallots(path, *bytes) : readFenBallots(path, lines);
    if (!table || std::ranges::any_of(*table, [](const auto& ballot) { return static_cast<bool>(ballot); }))
        return table;
    return table->empty() ? path + ": " + BallotWords::tr("The file has no positions.")
                          : table->front().error();
}

} // namespace shashki
