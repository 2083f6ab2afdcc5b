#include "pdn/game_limits.h"

#include "pdn/pdn_text.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"

namespace shashki {
namespace {

// More than writePdn() can take for each thing.
constexpr std::size_t mostGameOverhead = 1024;
constexpr std::size_t mostMoveBytes = 96;
constexpr std::size_t mostItemBytes = 8;

std::size_t mostBytesOf(std::string_view text) {
    // Only these can need an escape such as `&#125;`.
    const auto isSign = [](unsigned char byte) { return byte < 'a' ? byte < 'A' || byte > 'Z' : byte > 'z'; };
    return text.size() + (mostItemBytes - 1) * std::ranges::count_if(text, isSign);
}

std::size_t mostBytesOf(const Notes& notes) {
    return mostBytesOf(notes.lead) + mostBytesOf(notes.comment) +
           mostItemBytes * (notes.glyphs.size() + notes.drawings.size());
}

bool isFarFromLimits(const GameRecord& game) {
    std::size_t bytes =
        mostGameOverhead + mostBytesOf(game.heading) + mostBytesOf(game.tree.notes(NodeId::Root));
    for (const Tag& tag : game.tags)
        bytes += mostItemBytes + tag.name.size() + mostBytesOf(tag.value);
    int depth = 0;
    for (const GameTree::Step& step : game.tree.readingOrder()) {
        if (step.kind == GameTree::Step::Kind::Move)
            bytes += mostMoveBytes + mostBytesOf(game.tree.notes(step.node));
        else if (step.kind == GameTree::Step::Kind::EndVariation)
            --depth;
        else if (++depth > maxVariationDepth)
            return false;
    }
    return bytes < maxGameBytes;
}

} // namespace

Expected<void, PdnError> checkLimits(const GameRecord& game) {
    if (isFarFromLimits(game))
        return {};
    const auto stored = readPdn(trimmed(writePdn(game)));
    return stored ? Expected<void, PdnError>() : stored.error();
}

} // namespace shashki
