#include "book/ballot_table.h"

#include "book/book.h"
#include "pdn/tag_values.h"
#include "printed/pdn_reader.h"
#include "storage/whole_file.h"
#include "wording/wording.h"

#include <QCoreApplication>
#include <QDir>

namespace shashki {
namespace {

struct BallotWords {
    Q_DECLARE_TR_FUNCTIONS(BallotWords)
};

QString decodedBallotText(const QByteArray& bytes) {
    return decodedText(bytes).replace("\r\n", "\n").replace('\r', '\n');
}

/// Not blank, and no comment.
bool holdsWords(QStringView line) {
    return !line.trimmed().isEmpty() && !line.trimmed().startsWith('#');
}

/// PDN begins with a tag, a comment or a move number, or with a title and has tags below it.
bool looksLikePdn(QStringView text) {
    constexpr int linesToSee = 20;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        const QStringView words = line.trimmed();
        if (words.startsWith('[') || words.startsWith('{') || words.startsWith(u"1."))
            return true;
        if (holdsWords(line) && (number >= linesToSee || parseFen(line.toString().toStdString())))
            break;
    }
    return false;
}

/// A table as it is read.
struct GrowingTable {
    BallotTable ballots;
    int faults = 0;

    bool isHopeless() const { return faults > mostErrorsKept; }
    void addFault(BallotError error) {
        ++faults;
        ballots.emplace_back(std::move(error));
    }
};

GrowingTable readFenBallots(QStringView text, Variant variant) {
    GrowingTable table;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (!holdsWords(line) || table.isHopeless())
            continue;
        if (const auto position = parseFen(line.toString().toStdString(), variant))
            table.ballots.emplace_back(Ballot{Line(*position)});
        else
            table.addFault({.reason = BallotError::Reason::BadFen, .line = number, .fen = position.error()});
    }
    return table;
}

/// `text` has been decoded, so the reader cannot fail as a whole.
GrowingTable readPdnBallots(const QString& text, Variant variant) {
    PdnReader reader(text.toUtf8(), {.encoding = Encoding::Utf8, .keepOversizedText = false});
    GrowingTable table;
    for (auto entry = reader.next(); entry && !table.isHopeless(); entry = reader.next()) {
        if (!entry->game) {
            table.addFault({.reason = BallotError::Reason::BadGame,
                            .game = std::make_shared<const PdnError>(entry->game.error())});
            continue;
        }
        const QString opening = knownValue(entry->game->tags, "Opening");
        // Moves that were made under other rules may not be legal under these.
        const Line line = entry->game->tree.mainLine();
        table.ballots.emplace_back(
            Ballot{line.variant() == variant ? line : Line(line.position().in(variant)),
                   opening.isEmpty() ? knownValue(entry->game->tags, "Event") : opening});
    }
    return table;
}

} // namespace

QString describe(const BallotError& error) {
    using enum BallotError::Reason;
    const QString place = error.path.isEmpty() ? "" : QDir::toNativeSeparators(error.path) + ": ";
    switch (error.reason) {
    case CannotRead: return place + error.cause + '.';
    case TooLarge: return place + BallotWords::tr("The file is larger than the limit of 16 MiB.");
    case NoPositions: return place + BallotWords::tr("The file has no positions.");
    case BadFen: return place + BallotWords::tr("Line %1: %2").arg(error.line).arg(describe(*error.fen));
    case BadGame: return place + describe(*error.game);
    case TooManyErrors: break;
    }
    return BallotWords::tr("More than %1 ballots are bad, and the rest were not read.").arg(mostErrorsKept);
}

Expected<BallotTable, BallotError> readBallotTable(const QString& path, Variant variant) {
    using enum BallotError::Reason;
    constexpr qint64 maxBallotTableBytes = qint64{16} << 20;
    const auto bytes = readWholeFile(path, maxBallotTableBytes);
    if (!bytes)
        return BallotError{bytes.error().isTooLarge ? TooLarge : CannotRead, path, bytes.error().cause};

    const QString text = decodedBallotText(*bytes);
    GrowingTable table = looksLikePdn(text) ? readPdnBallots(text, variant) : readFenBallots(text, variant);
    if (table.ballots.empty())
        return BallotError{NoPositions, path};
    if (table.faults == std::ssize(table.ballots)) {
        BallotError first = table.ballots.front().error();
        first.path = path;
        return first;
    }
    if (table.isHopeless())
        table.ballots.back() = BallotError{TooManyErrors};
    return std::move(table.ballots);
}

} // namespace shashki
