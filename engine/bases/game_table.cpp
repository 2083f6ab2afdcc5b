#include "bases/game_table.h"

#include "printed/game_parser.h"

namespace shashki {

int GameTable::count(Soundness soundness) const {
    int found = 0;
    for (int row = 0; row < size(); ++row)
        found += (*this)[row].summary().soundness == soundness ? 1 : 0;
    return found;
}

std::optional<int> GameTable::rowOf(GameId id) const {
    const auto found = std::ranges::find(rows, id, &GameRow::id);
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

std::optional<int> GameTable::rowOf(const GameLink& link) const {
    std::optional<int> found = rowOf(link.id);
    if (found || !link.twinsBefore)
        return found;
    for (int row = 0, twins = 0; row < size() && twins <= *link.twinsBefore; ++row) {
        if ((*this)[row].summary().text == link.text) {
            found = row;
            ++twins;
        }
    }
    return found;
}

GameLink BaseGame::link() const {
    const TextDigest text = summary().text;
    int twins = 0;
    for (int earlier = 0; earlier < row_; ++earlier)
        twins += (*table_)[earlier].summary().text == text ? 1 : 0;
    return {table_->path, row().id, text, twins};
}

Expected<std::string, PdnFileError> BaseGame::text() const {
    GameTexts texts;
    const auto text = texts.of(*this);
    if (!text)
        return text.error();
    return std::string(*text);
}

Expected<PdnEntry, PdnFileError> BaseGame::read() const {
    auto written = text();
    if (!written)
        return written.error();
    GameReading reading = readGame(*written, {.place = {number(), row().line}});
    return PdnEntry{number(), row().line, *std::move(written), std::move(reading.game),
                    std::move(reading.warnings)};
}

void GameLines::take(const GameBlock& block) {
    block_ = &block;
    lines_ = block.lines();
    if (lines_.size() != block.games.back().lineEnd)
        lines_.clear();
}

Expected<std::string_view, PdnFileError> GameTexts::of(const BaseGame& game) {
    if (block_.get() != &game.block()) {
        block_ = game.table().blocks[game.row().block];
        texts_ = block_->texts();
    }
    if (const std::optional<std::string_view> text = block_->textIn(texts_, game.row().slot))
        return *text;
    return PdnFileError{PdnFileError::Reason::IndexDamaged, game.table().path};
}

} // namespace shashki
