#include "printed/pasted_text.h"

#include "pdn/pdn_text.h"
#include "printed/game_parser.h"
#include "printed/pdn_reader.h"

namespace shashki {
namespace {

/// A reading that fails later is the likelier one.
int pliesRead(const GameReading& reading) {
    if (reading.game)
        return std::numeric_limits<int>::max();
    const auto& part = reading.game.error().readablePart;
    return part ? part->tree.ply(part->tree.endOfLine()) : 0;
}

} // namespace

Expected<Pasted, PasteError> readPastedText(const QString& text, const Position& shown) {
    PdnReader reader(text.toUtf8(), {.encoding = Encoding::Utf8});
    const std::optional<PdnEntry> entry = reader.next();
    if (!entry)
        return PasteError{{PdnError::Reason::NotAGame}};
    GameReading reading =
        readGame(entry->text, {.line = entry->line, .start = Position::start(shown.variant())});
    const bool isBare = reading.start != GameReading::Start::Stated;
    Pasted::Kind kind = Pasted::Kind::Game;
    if (isBare && !shown.isStart()) {
        GameReading continued = readGame(entry->text, {.line = entry->line, .start = shown});
        const bool prefersStart = reading.start == GameReading::Start::FromMoveOne;
        if (prefersStart ? pliesRead(continued) > pliesRead(reading)
                         : pliesRead(continued) >= pliesRead(reading)) {
            reading = std::move(continued);
            kind = Pasted::Kind::Continuation;
        }
    }
    const bool hasMoreGames = reader.next().has_value();
    if (!reading.game) {
        const auto& part = reading.game.error().readablePart;
        return PasteError{reading.game.error(),
                          part ? std::optional(Pasted{kind, *part, hasMoreGames, reading.warnings})
                               : std::nullopt};
    }
    if (!reading.game->tree.next(NodeId::Root)) {
        if (isBare)
            return PasteError{{PdnError::Reason::NotAGame}};
        if (std::ranges::all_of(reading.game->tags, [](const Tag& tag) { return tag.isNamed("FEN"); }))
            kind = Pasted::Kind::Position;
    }
    // Moves that join another game have no other place for their title.
    if (GameTree& tree = reading.game->tree;
        kind == Pasted::Kind::Continuation && !reading.game->heading.empty()) {
        const NodeId first = tree.children(NodeId::Root).front();
        Notes notes = tree.notes(first);
        appendWords(reading.game->heading, notes.lead);
        notes.lead = std::exchange(reading.game->heading, {});
        tree.setNotes(first, std::move(notes));
    }
    return Pasted{kind, std::move(*reading.game), hasMoreGames, std::move(reading.warnings)};
}

QString describe(const PasteError& error) {
    return describeReason(error.cause);
}

} // namespace shashki
