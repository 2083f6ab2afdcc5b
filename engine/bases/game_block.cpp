#include "bases/game_block.h"

#include "bases/base_index.h"
#include "coach/review_notes.h"
#include "pdn/tag_values.h"
#include "printed/game_parser.h"
#include "printed/pdn_lexer.h"

#include <zstd.h>

namespace shashki {
namespace {

constexpr int dayBits = 5;
constexpr int monthBits = 4;

std::uint32_t packedDateOf(const Tags& tags) {
    GameDate date = GameDate::parse(knownValue(tags, "Date"));
    if (!date.isKnown())
        date = GameDate::parse(knownValue(tags, tags.contains("UTCDate") ? "UTCDate" : "EventDate"));
    return static_cast<std::uint32_t>((date.year << monthBits | date.month) << dayBits | date.day);
}

Soundness soundnessOf(const GameReading& reading) {
    if (reading.game)
        return reading.warnings.empty() ? Soundness::Sound : Soundness::HasWarnings;
    return reading.game.error().reason == PdnError::Reason::BadMove ? Soundness::HasIllegalMove
                                                                    : Soundness::Unreadable;
}

void addReview(GameSummary& summary, const Review& review) {
    if (review.moves.empty() || review.moves.size() < summary.plies)
        return;
    summary.isReviewed = true;
    for (const Side side : bothSides) {
        summary.accuracy[side] = static_cast<std::uint16_t>(qRound(review.accuracy(side)));
        summary.errors[side] = static_cast<std::uint16_t>(review.errors(side));
    }
}

QByteArray compressedTexts(const std::string& texts) {
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(texts.size())), Qt::Uninitialized);
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), texts.data(), texts.size(), 1);
    // With room for the worst case, nothing else can fail.
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    return packed.first(static_cast<qsizetype>(size));
}

} // namespace

GameDate GameSummary::date() const {
    const auto bits = static_cast<int>(packedDate);
    return {bits >> (dayBits + monthBits), (bits >> dayBits) % (1 << monthBits), bits % (1 << dayBits)};
}

QByteArray GameBlock::lines() const {
    return index ? index->fetch(BaseIndex::Part::Lines, key) : packedLines;
}

QByteArray GameBlock::texts() const {
    const QByteArray packed = index ? index->fetch(BaseIndex::Part::Texts, key) : packedTexts;
    QByteArray all(games.back().textEnd, Qt::Uninitialized);
    const bool isWhole =
        ZSTD_decompress(all.data(), all.size(), packed.data(), packed.size()) == games.back().textEnd;
    return isWhole ? all : QByteArray();
}

std::optional<std::string_view> GameBlock::textIn(const QByteArray& texts, std::size_t slot) const {
    if (games[slot].textEnd <= texts.size()) {
        const std::uint32_t start = slot == 0 ? 0 : games[slot - 1].textEnd;
        const std::string_view text(texts.data() + start, games[slot].textEnd - start);
        if (digestOf(text) == games[slot].text)
            return text;
    }
    if (index && !texts.isEmpty())
        index->markDamaged();
    return std::nullopt;
}

ParsedBlock::ParsedBlock(const std::vector<std::string>& texts) {
    std::string joined;
    block.games.reserve(texts.size());
    for (const std::string& text : texts) {
        const GameReading reading = readGame(text);
        const auto& game = reading.game;
        const Tags& tags = game ? game->tags : game.error().tags;
        Heading& heading = headings.emplace_back(Heading{{}, knownValue(tags, "Event"), taggedId(tags)});
        for (const Side side : bothSides)
            heading.players[side] = knownValue(tags, playerTag(side));
        if (game && tags.empty())
            heading.event = QString::fromStdString(game->heading).replace('\n', " · ").left(200).simplified();

        const Line line = game ? game->tree.mainLine() : Line();
        const std::string packed = PackedLine::pack(line);
        block.packedLines.append(QByteArrayView(packed));
        joined += text;
        block.games.push_back(
            {.text = digestOf(text),
             .lineDigest = Digest::of(packed).value(),
             .packedDate = packedDateOf(tags),
             .plies = static_cast<std::uint32_t>(line.plies()),
             .lineEnd = static_cast<std::uint32_t>(block.packedLines.size()),
             .textEnd = static_cast<std::uint32_t>(joined.size()),
             .result =
                 game ? game->result : readResult(tags.value("Result")).value_or(GameResult::Unfinished),
             .soundness = soundnessOf(reading),
             .variant = line.variant()});
        if (game)
            addReview(block.games.back(), storedReview(game->tree));
    }
    block.packedLines.squeeze();
    block.packedTexts = compressedTexts(joined);
}

} // namespace shashki
