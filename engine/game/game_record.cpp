#include "game/game_record.h"

namespace shashki {
namespace {

constexpr std::string_view drawRulesTag = "DrawRules";
/// In the order of DrawRules.
constexpr auto drawRulesWords = std::to_array<std::string_view>({"standard", "counted", "repetition"});

} // namespace

bool Tag::isNamed(std::string_view other) const {
    const auto lowered = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(name, other, {}, lowered, lowered);
}

bool Tags::contains(std::string_view name) const {
    return std::ranges::any_of(tags_, [&](const Tag& tag) { return tag.isNamed(name); });
}

std::string_view Tags::value(std::string_view name) const {
    const auto found = std::ranges::find_if(tags_, [&](const Tag& tag) { return tag.isNamed(name); });
    return found == tags_.end() ? std::string_view() : found->value;
}

void Tags::set(std::string_view name, std::string value) {
    const auto named = [&](const Tag& tag) { return tag.isNamed(name); };
    const auto found = std::ranges::find_if(tags_, named);
    if (found == tags_.end()) {
        append({std::string(name), std::move(value)});
        return;
    }
    *found = {std::string(name), std::move(value)};
    tags_.erase(std::remove_if(found + 1, tags_.end(), named), tags_.end());
}

void Tags::remove(std::string_view name) {
    std::erase_if(tags_, [&](const Tag& tag) { return tag.isNamed(name); });
}

DrawRules drawRulesOf(const Tags& tags) {
    const auto* word = std::ranges::find(drawRulesWords, tags.value(drawRulesTag));
    return word == drawRulesWords.end() ? DrawRules::Standard
                                        : static_cast<DrawRules>(word - drawRulesWords.begin());
}

void setDrawRules(Tags& tags, DrawRules rules) {
    if (rules == DrawRules::Standard)
        tags.remove(drawRulesTag);
    else
        tags.set(drawRulesTag, std::string(drawRulesWords[static_cast<std::size_t>(rules)]));
}

} // namespace shashki
