#include "printed/answers.h"

#include "printed/pdn_lexer.h"
#include "printed/prose_words.h"

#include <map>

namespace shashki {
namespace {

/// A bare label looks like a move's number, so the first one shows how they all stand: before a move 1 or
/// words, or else only at the start of a line.
std::vector<Label> answerLabels(std::string_view text, std::size_t problems) {
    std::vector<Label> labels = labelsIn(text);
    const auto isBeforeMove = [&](const Label& label) {
        return PdnLexer(text.substr(label.end)).next().kind == TokenKind::Move;
    };
    const bool areBare = std::ranges::all_of(labels, &Label::isBare);
    const bool standAlone = !labels.empty() && !isBeforeMove(labels.front());
    std::erase_if(labels, [&](const Label& label) {
        if (!areBare || standAlone)
            return areBare ? isBeforeMove(label) : label.isBare;
        const std::string_view before = text.substr(0, label.begin);
        const std::size_t last = before.find_last_not_of(" \t");
        return problems == 1 || (last != std::string_view::npos && before[last] != '\n');
    });
    return labels;
}

int numberOfProblem(std::string_view text, std::size_t index) {
    PdnLexer lexer(text);
    PdnToken token = lexer.next();
    while (token.kind != TokenKind::End && !token.isPosition())
        token = lexer.next();
    const std::vector<Label> labels = labelsIn(text.substr(0, lexer.startOf(token)));
    const auto named = std::ranges::find(labels, false, &Label::isBare);
    if (labels.empty())
        return static_cast<int>(index) + 1;
    return named == labels.end() ? labels.front().number : named->number;
}

} // namespace

std::vector<PrintedAnswer> answersIn(std::string_view text, const std::vector<std::string_view>& problems) {
    text.remove_prefix(std::min(text.size(), answersHeadingLength(text)));
    const std::vector<Label> labels = answerLabels(text, problems.size());
    // A number that two problems have settles nothing.
    std::map<int, std::optional<std::size_t>> open;
    for (std::size_t index = 0; index < problems.size(); ++index)
        if (const auto [place, isNew] = open.try_emplace(numberOfProblem(problems[index], index), index);
            !isNew)
            place->second.reset();

    std::vector<PrintedAnswer> answers;
    if (const auto head = trimmed(text.substr(0, labels.empty() ? text.size() : labels[0].begin));
        !head.empty())
        answers.push_back(
            {labels.empty() && problems.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt, head,
             head});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const std::string_view upToNext =
            text.substr(0, i + 1 < labels.size() ? labels[i + 1].begin : text.size());
        answers.push_back({std::exchange(open[labels[i].number], std::nullopt),
                           trimmed(upToNext.substr(labels[i].begin)),
                           trimmed(upToNext.substr(labels[i].end))});
    }
    return answers;
}

} // namespace shashki
