#include "printed/pasted_text.h"

#include "pdn/pdn_text.h"

namespace shashki {
namespace {

/// A reading that fails later is the likelier one.
int pliesRead(const GameReading& reading) {
    if (reading.game)
        return reading.game->tree.next(NodeId::Root) ? std::numeric_limits<int>::max() : 0;
    const auto& part = reading.game.error().readablePart;
    return part ? part->tree.ply(part->tree.endOfLine()) : 0;
}

} // namespace

GameReading readOnBoard(const PdnEntry& entry, const Position& shown, const MoveChoices& choices) {
    GameReading reading = readGame(entry.text, {entry.place(), Position::start(shown.variant()), choices});
    if (reading.start == GameReading::Start::Stated || shown.isStart())
        return reading;
    GameReading continued = readGame(entry.text, {entry.place(), shown, choices});
    const bool prefersStart = reading.start == GameReading::Start::FromMoveOne;
    return pliesRead(continued) - (prefersStart ? 1 : 0) >= pliesRead(reading) ? continued : reading;
}

Expected<Pasted, PasteError> pastedOf(GameReading reading, const Position& shown, bool hasMoreGames) {
    const bool isBare = reading.start != GameReading::Start::Stated;
    const GameRecord* read = reading.game ? &*reading.game : reading.game.error().readablePart.get();
    const bool goesOn = isBare && read && !shown.isStart() && read->tree.start() == shown;
    Pasted::Kind kind = goesOn ? Pasted::Kind::Continuation : Pasted::Kind::Game;
    if (!reading.game && read == nullptr)
        return PasteError{reading.game.error()};
    if (!reading.game)
        return PasteError{reading.game.error(), Pasted{kind, *read, hasMoreGames, reading.warnings}};
    if (!reading.game->tree.next(NodeId::Root)) {
        if (isBare)
            return PasteError{{PdnError::Reason::NotAGame}};
        if (std::ranges::all_of(reading.game->tags, [](const Tag& tag) { return tag.isNamed("FEN"); }))
            kind = Pasted::Kind::Position;
    }
    // Moves that join another game have no other place for their title.
    GameTree& tree = reading.game->tree;
    if (goesOn && !reading.game->heading.empty()) {
        const NodeId first = tree.children(NodeId::Root).front();
        Notes notes = tree.notes(first);
        appendWords(reading.game->heading, notes.lead);
        notes.lead = std::exchange(reading.game->heading, {});
        tree.setNotes(first, std::move(notes));
    }
    return Pasted{kind, std::move(*reading.game), hasMoreGames, std::move(reading.warnings)};
}

Expected<Pasted, PasteError> readPastedText(const QString& text, const Position& shown) {
    PdnReader reader(text.toUtf8(), {.encoding = Encoding::Utf8});
    const std::optional<PdnEntry> entry = reader.cutEntry();
    if (!entry)
        return PasteError{{PdnError::Reason::NotAGame}};
    return pastedOf(readOnBoard(*entry, shown), shown, reader.cutEntry().has_value());
}

QString describe(const PasteError& error) {
    return describeReason(error.cause);
}

} // namespace shashki
