#include "pdn/pasted_text.h"

#include "pdn/game_bounds.h"
#include "pdn/pdn_lexer.h"
#include "pdn/pdn_reader.h"
#include "pdn/printed_position.h"
#include "wording/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace shashki {
namespace {

using PasteResult = Expected<Pasted, PasteError>;

PasteResult readPastedGame(const QString& text, const Position& start, Pasted::Kind kind) {
    PdnReader reader(text.toUtf8(), {.encoding = Encoding::Utf8, .start = start});
    std::optional<PdnEntry> entry = reader.next();
    if (!entry || !entry->game)
        return PasteError(entry ? entry->game.error() : PdnError{PdnError::Reason::NotAGame});
    const bool hasMoves = entry->game->tree.next(NodeId::Root).has_value();
    const bool onlySetUp =
        std::ranges::all_of(entry->game->tags, [](const Tag& tag) { return tag.isNamed("FEN"); });
    if (!hasMoves && entry->game->tags.empty())
        return PasteError(PdnError{PdnError::Reason::NotAGame});
    return Pasted{!hasMoves && onlySetUp ? Pasted::Kind::Position : kind, std::move(*entry->game),
                  reader.next().has_value()};
}

PasteResult readPositionAndMoves(const Expected<Position, FenError>& position, const QString& moves) {
    if (!position)
        return PasteError(position.error());
    if (moves.trimmed().isEmpty())
        return Pasted{Pasted::Kind::Position, {.tree = GameTree(*position)}};
    return readPastedGame(moves, *position, Pasted::Kind::Game);
}

PasteResult readBareMoves(const QString& text, const Position& shown, bool fromMoveOne) {
    const auto fromStart = [&] { return readPastedGame(text, Position::start(), Pasted::Kind::Game); };
    const auto fromShown = [&] { return readPastedGame(text, shown, Pasted::Kind::Continuation); };
    if (shown == Position::start())
        return fromStart();
    PasteResult likelier = fromMoveOne ? fromStart() : fromShown();
    if (likelier)
        return likelier;
    PasteResult other = fromMoveOne ? fromShown() : fromStart();
    return other ? other : likelier;
}

/// Where the first move begins, with its number if it has one.
qsizetype firstMoveIndex(const QString& text) {
    static const QRegularExpression move(
        QStringLiteral(
            R"((?<!\w)(\d{1,3}\s?[.…]+\s?(\w\d?[-–—:xх]?\w\d|\d\d?[-–—:x]\d)|\p{L}\d\s?[-–—:xх]\s?\p{L}\d))"),
        QRegularExpression::UseUnicodePropertiesOption);
    const qsizetype index = text.indexOf(move);
    return index < 0 ? text.size() : index;
}

} // namespace

Expected<Pasted, PasteError> readPastedText(const QString& text, const Position& shown) {
    // `W: b2, c3; B: b6` begins like a FEN too, but has a side's letter before its second colon.
    static const QRegularExpression fenShape(
        QStringLiteral(R"(^\s*(?:FEN:?)?([\s"]*[WBВ]\s*:\s*[WBВ](?![^:]*[WBВ]\s*:).*))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    if (const auto whole = parseFen(text.toStdString()))
        return readPositionAndMoves(whole, {});

    const std::string bytes = text.toStdString();
    const PdnToken first = PdnLexer(std::string_view(bytes).substr(headingLength(bytes))).next();
    if (first.kind == PdnToken::Kind::Tag || first.kind == PdnToken::Kind::BrokenTag)
        return readPastedGame(text, Position::start(), Pasted::Kind::Game);
    const qsizetype moves = firstMoveIndex(text);
    if (const QRegularExpressionMatch fen = fenShape.match(text.left(moves));
        fen.hasMatch() && !looksLikeMove(PdnLexer(bytes).next().text))
        return readPositionAndMoves(parseFen(fen.captured(1).toStdString()), text.mid(moves));
    if (const auto printed = parsePrintedPosition(text.left(moves)))
        return readPositionAndMoves(*printed, text.mid(moves));
    return readBareMoves(text, shown, first.kind == PdnToken::Kind::MoveNumber && first.number == 1);
}

QString describe(const PasteError& error) {
    if (const auto* position = std::get_if<FenError>(&error))
        return describe(*position);
    const auto& game = std::get<PdnError>(error);
    if (game.reason == PdnError::Reason::NotAGame)
        return QCoreApplication::translate("PdnWords",
                                           "This text is not a position, a game or a line of moves.");
    return describeReason(game);
}

} // namespace shashki
