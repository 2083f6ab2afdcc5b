#include "kept/kept_rows.h"

#include "rules/move_generator.h"

#include <QDataStream>
#include <QIODevice>

namespace shashki {
namespace {

/// Tables change the estimates of positions with up to so many more pieces than they cover.
constexpr int tablesReach = 6;

QByteArray positionKey(const Position& position) {
    QByteArray key;
    QDataStream(&key, QIODevice::WriteOnly)
        << static_cast<quint8>(position.variant()) << position.pieces(Side::White).packed()
        << position.pieces(Side::Black).packed() << position.kings().packed()
        << static_cast<quint8>(position.toMove());
    return key;
}

/// The position of `key`, as one from which a move leads to `next`.
Position positionBefore(QByteArrayView key, const Position& next) {
    std::array<quint32, 3> sets{};
    QDataStream stream(key.toByteArray().mid(1));
    stream >> sets[0] >> sets[1] >> sets[2];
    return {SquareSet::fromPacked(sets[0]), SquareSet::fromPacked(sets[1]), SquareSet::fromPacked(sets[2]),
            opponent(next.toMove()), next.variant()};
}

/// 0 for most positions, which SQLite stores in no bytes.
qint64 countsKey(const CountedPosition& at) {
    const DrawCounters counters = at.counters();
    return static_cast<qint64>(at.rules()) << 48 | qint64{counters.onLongDiagonal} << 32 |
           qint64{counters.sinceCaptureOrCrowning} << 16 | counters.sinceCaptureOrManMove;
}

CountedPosition countedBy(const Position& position, qint64 key) {
    const auto part = [key](int index) { return static_cast<std::uint16_t>(key >> (16 * index)); };
    return CountedPosition(position, {part(0), part(1), part(2)}, static_cast<DrawRules>(part(3)));
}

/// A move is stored as its place in this order, which does not depend on the move generator.
std::vector<Move> movesInStoredOrder(const Position& position) {
    const MoveList legal = legalMoves(position);
    std::vector moves(legal.begin(), legal.end());
    std::ranges::sort(moves, {}, [](Move move) {
        return std::tuple(move.from(), move.to(), move.captured().packed(), move.crowns());
    });
    return moves;
}

QByteArray packedMoves(Position position, std::span<const Move> moves) {
    QByteArray places;
    for (const Move move : moves) {
        const std::vector<Move> legal = movesInStoredOrder(position);
        places += static_cast<char>(std::ranges::find(legal, move) - legal.begin());
        position = position.after(move);
    }
    return places;
}

/// Empty if one of them is no move.
std::vector<Move> unpackedMoves(Position position, QByteArrayView places) {
    std::vector<Move> moves;
    for (const char byte : places) {
        const std::vector<Move> legal = movesInStoredOrder(position);
        const auto place = static_cast<quint8>(byte);
        if (place >= legal.size())
            return {};
        position = position.after(moves.emplace_back(legal[place]));
    }
    return moves;
}

QByteArray packedLines(const KeptPosition& kept) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const KeptLine& line : kept.lines) {
        for (const int number : {line.score.value(), line.low.value(), line.high.value(), line.depth})
            stream << static_cast<qint16>(number);
        const QByteArray moves = packedMoves(kept.at.position(), line.moves);
        stream << static_cast<quint8>(moves.size());
        stream.writeRawData(moves.constData(), static_cast<int>(moves.size()));
    }
    return bytes;
}

std::optional<std::vector<KeptLine>> unpackedLines(const Position& position, QByteArrayView bytes) {
    std::vector<KeptLine> lines;
    for (QDataStream stream(bytes.toByteArray()); !stream.atEnd();) {
        std::array<qint16, 4> numbers{};
        quint8 length = 0;
        stream >> numbers[0] >> numbers[1] >> numbers[2] >> numbers[3] >> length;
        const auto [score, low, high, depth] = numbers;
        const KeptLine& line =
            lines.emplace_back(KeptLine{Score(score), unpackedMoves(position, stream.device()->read(length)),
                                        depth, Score(low), Score(high)});
        if (line.moves.empty() || line.moves.size() != length || low > score || score > high ||
            std::max(abs(line.low), abs(line.high)) >= Score::infinity())
            return std::nullopt;
    }
    return lines;
}

/// Some may be no legal move's: their side had to capture, or the way is barred.
std::vector<Position> withOneStepTakenBack(const Position& position) {
    std::vector<Position> earlier;
    const Side mover = opponent(position.toMove());
    for (const Square to : position.pieces(mover)) {
        const Position lifted = position.with(to, std::nullopt).passed();
        for (const Square from : position.vacant()) {
            const int steps = std::abs(rankOf(from) - rankOf(to));
            if (steps != std::abs(fileOf(from) - fileOf(to)))
                continue;
            if (steps == 1)
                earlier.push_back(lifted.with(from, Piece{mover, Kind::Man}));
            if (position.kings().contains(to))
                earlier.push_back(lifted.with(from, Piece{mover, Kind::King}));
        }
    }
    return earlier;
}

} // namespace

void KeptRows::createTables(Database& database) {
    database.runScript(
        "CREATE TABLE positions (position BLOB, counts INTEGER, network INTEGER, tables INTEGER, depth "
        "INTEGER,"
        " nodes INTEGER, rest INTEGER, lines BLOB, PRIMARY KEY (position, counts)) WITHOUT ROWID;"
        "CREATE TABLE proofs (position BLOB PRIMARY KEY, at_least INTEGER, at_most INTEGER, move BLOB)"
        " WITHOUT ROWID;"
        "CREATE TABLE captures (target BLOB, source BLOB, PRIMARY KEY (target, source)) WITHOUT ROWID;"
        "PRAGMA user_version = 1");
}

KeptRows::KeptRows(Database& database, Estimator estimator)
    : database_(database), estimator_(estimator),
      find_(database.prepare("SELECT counts, network, tables, depth, nodes, rest, lines FROM positions"
                             " WHERE position = ? AND counts BETWEEN ? AND ?")),
      findProof_(database.prepare("SELECT at_least, at_most, move FROM proofs WHERE position = ?")) {}

std::optional<KeptPosition> KeptRows::keptIn(const Statement& row, const Position& position) const {
    auto lines = unpackedLines(position, row.bytes(6));
    const qint64 depth = row.number(3);
    const qint64 rest = row.number(5);
    if (!lines || depth < 0 || depth > maxSearchDepth ||
        std::clamp<qint64>(rest, -Score::infinity().value(), Score::infinity().value()) != rest)
        return std::nullopt;
    const bool lacksTables = row.number(2) < estimator_.tablePieces &&
                             position.pieceCount() <= estimator_.tablePieces + tablesReach;
    const bool isOutdated = static_cast<std::uint64_t>(row.number(1)) != estimator_.network || lacksTables;
    const bool isEmpty = lines->empty();
    return KeptPosition{countedBy(position, row.number(0)),
                        *std::move(lines),
                        static_cast<int>(depth),
                        static_cast<std::uint64_t>(row.number(4)),
                        Score(static_cast<int>(rest)),
                        isOutdated && !isEmpty};
}

std::optional<KeptPosition> KeptRows::find(const CountedPosition& at) {
    const qint64 counts = countsKey(at);
    if (!find_.with(QByteArrayView(positionKey(at.position())), counts, counts).next())
        return std::nullopt;
    return keptIn(find_, at.position());
}

std::vector<KeptPosition> KeptRows::findAll(const Position& position) {
    std::vector<KeptPosition> found;
    find_.with(QByteArrayView(positionKey(position)), qint64{0}, std::numeric_limits<qint64>::max());
    while (find_.next())
        if (std::optional<KeptPosition> kept = keptIn(find_, position))
            found.push_back(*std::move(kept));
    return found;
}

void KeptRows::put(const KeptPosition& kept) {
    database_.run("REPLACE INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  QByteArrayView(positionKey(kept.at.position())), countsKey(kept.at),
                  static_cast<qint64>(estimator_.network), qint64{estimator_.tablePieces}, qint64{kept.depth},
                  static_cast<qint64>(kept.nodes), qint64{kept.rest.value()},
                  QByteArrayView(packedLines(kept)));
    noteCaptures(kept.at.position());
}

ResultBounds KeptRows::proofOf(const Position& position) {
    if (!findProof_.with(QByteArrayView(positionKey(position))).next())
        return {};
    const qint64 atLeast = findProof_.number(0);
    const qint64 atMost = findProof_.number(1);
    const std::vector<Move> moves = unpackedMoves(position, findProof_.bytes(2));
    if (atLeast < 0 || atLeast > atMost || atMost > static_cast<qint64>(TableResult::Win))
        return {};
    return {static_cast<TableResult>(atLeast), static_cast<TableResult>(atMost),
            moves.empty() ? std::nullopt : std::optional(moves.front())};
}

void KeptRows::putProof(const Position& position, const ResultBounds& bounds) {
    const QByteArray move = bounds.move ? packedMoves(position, std::array{*bounds.move}) : QByteArray();
    database_.run("REPLACE INTO proofs VALUES (?, ?, ?, ?)", QByteArrayView(positionKey(position)),
                  static_cast<qint64>(bounds.atLeast), static_cast<qint64>(bounds.atMost),
                  QByteArrayView(move));
    noteCaptures(position);
}

/// A quiet move can be taken back on the board, but a capture could have come from too many positions.
void KeptRows::noteCaptures(const Position& position) {
    if (!mustCapture(position))
        return;
    for (const Move move : legalMoves(position))
        database_.run("INSERT OR IGNORE INTO captures VALUES (?, ?)",
                      QByteArrayView(positionKey(position.after(move))),
                      QByteArrayView(positionKey(position)));
}

std::vector<KeptRows::Arrival> KeptRows::arrivalsAt(const Position& position) {
    std::vector<Position> earlier = withOneStepTakenBack(position);
    Statement captures = database_.query("SELECT source FROM captures WHERE target = ?",
                                         QByteArrayView(positionKey(position)));
    while (captures.next())
        earlier.push_back(positionBefore(captures.bytes(0), position));
    std::vector<Arrival> arrivals;
    for (const Position& from : earlier)
        for (const Move move : legalMoves(from))
            if (from.after(move) == position)
                arrivals.push_back({from, move});
    return arrivals;
}

} // namespace shashki
