#include "hub/hub_parameters.h"

namespace shashki {
namespace {

constexpr int oneMegabyteTtSize = 16;
constexpr int largestTtSize = 30;

/// A parameter's value is a number from `least` on; a bool's or an enum's is the place of its word.
struct ParameterRule {
    std::string name;
    std::string type;
    std::vector<std::string> words;
    int least = 0;
    int most = 0;
    int (*get)(const HubParameters&) = nullptr;
    void (*set)(HubParameters&, int) = nullptr;

    std::string wordList() const {
        std::string list;
        for (const std::string& word : words)
            list += (list.empty() ? "" : " ") + word;
        return list;
    }
};

template <auto member>
ParameterRule tiedTo(ParameterRule rule) {
    rule.get = [](const HubParameters& parameters) { return static_cast<int>(parameters.*member); };
    rule.set = [](HubParameters& parameters, int value) {
        parameters.*member = static_cast<std::remove_reference_t<decltype(parameters.*member)>>(value);
    };
    return rule;
}

std::vector<ParameterRule> parameterRules() {
    std::vector<std::string> variants;
    variants.reserve(allVariants.size());
    for (const Variant variant : allVariants)
        variants.emplace_back(wordOf(variant));
    return {
        tiedTo<&HubParameters::variant>({"variant", "enum", variants}),
        tiedTo<&HubParameters::book>({"book", "bool", {"false", "true"}}),
        tiedTo<&HubParameters::bookStyle>({"book-style", "enum", {"off", "main", "varied", "rarest"}}),
        tiedTo<&HubParameters::tables>({"tables", "bool", {"false", "true"}}),
        tiedTo<&HubParameters::threads>({"threads", "int", {}, 1, EngineOptions::maxThreads}),
        tiedTo<&HubParameters::ttSize>({"tt-size", "int", {}, oneMegabyteTtSize, largestTtSize}),
        tiedTo<&HubParameters::level>(
            {"level", "int", {}, numberOf(Level::Weakest), numberOf(Level::Strongest)}),
        tiedTo<&HubParameters::moveNumbers>({"move-numbers", "enum", {"standard", "from-a1"}}),
    };
}

} // namespace

int HubParameters::hashMegabytes() const {
    return 1 << (ttSize - oneMegabyteTtSize);
}

std::vector<HubMessage> HubParameters::declarations() const {
    std::vector<HubMessage> messages;
    for (const ParameterRule& rule : parameterRules()) {
        const int value = rule.get(*this);
        std::vector<HubArgument> arguments{
            {"name", rule.name},
            {"value", rule.words.empty() ? std::to_string(value) : rule.words[value]},
            {"type", rule.type}};
        if (rule.type == "int") {
            arguments.push_back({"min", std::to_string(rule.least)});
            arguments.push_back({"max", std::to_string(rule.most)});
        } else if (rule.type == "enum") {
            arguments.push_back({"values", rule.wordList()});
        }
        messages.push_back({"param", arguments});
    }
    return messages;
}

Expected<void, HubError> HubParameters::set(std::string_view name, std::string_view value) {
    const std::vector<ParameterRule> rules = parameterRules();
    const auto rule = std::ranges::find(rules, name, &ParameterRule::name);
    if (rule == rules.end())
        return {};

    std::optional<int> number;
    if (rule->words.empty()) {
        number = parseNumber(value, rule->least, rule->most);
        if (!number)
            return HubError{rule->name + " takes a whole number from " + std::to_string(rule->least) +
                            " to " + std::to_string(rule->most)};
    } else {
        const auto word = std::ranges::find(rule->words, value);
        if (word == rule->words.end())
            return HubError{rule->name + " takes one of: " + rule->wordList()};
        number = static_cast<int>(word - rule->words.begin());
    }
    rule->set(*this, *number);
    return {};
}

} // namespace shashki
