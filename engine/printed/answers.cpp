#include "printed/answers.h"

#include "printed/game_bounds.h"
#include "printed/prose_words.h"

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

/// One that has no label goes by its place.
int numberOfProblem(std::string_view text, int place) {
    PdnLexer lexer(text);
    PdnToken token = lexer.next();
    while (token.kind != TokenKind::End && !token.isPosition())
        token = lexer.next();
    const std::vector<Label> labels = labelsIn(text.substr(0, lexer.startOf(token)));
    const auto best = std::ranges::min_element(labels, {}, &Label::isBare);
    return best == labels.end() ? place : best->number;
}

} // namespace

std::deque<PdnEntry> joinAnswers(std::string_view text, int line, const std::vector<PdnEntry*>& problems) {
    const std::string_view heading = text.substr(0, answersHeadingLength(text));
    const std::string_view answers = text.substr(heading.size());
    std::multimap<int, PdnEntry*> open;
    for (PdnEntry* problem : problems)
        open.emplace(numberOfProblem(problem->text, static_cast<int>(open.size()) + 1), problem);
    // What stands before the first label answers a problem only if there is no other, and no label.
    std::vector<Label> labels = answerLabels(answers, problems.size());
    labels.insert(labels.begin(), {.number = labels.empty() && open.size() == 1 ? open.begin()->first : -1});
    labels.push_back({.begin = answers.size()});

    std::deque<PdnEntry> unmatched;
    for (std::size_t i = 0; i + 1 < labels.size(); ++i) {
        const bool isMatched = open.count(labels[i].number) == 1;
        const std::size_t begin = isMatched ? labels[i].end : labels[i].begin;
        const std::string_view answer = trimmed(answers.substr(begin, labels[i + 1].begin - begin));
        line += static_cast<int>(std::count(text.data(), answer.data(), '\n'));
        text = {answer.data(), answers.data() + answers.size()};
        if (isMatched) {
            PdnEntry& problem = *open.extract(labels[i].number).mapped();
            problem.text.replace(problem.text.size() - openEnd.size(), openEnd.size(), "\n");
            problem.problemLines = static_cast<int>(std::ranges::count(problem.text, '\n'));
            problem.linesToAnswer = line - problem.line;
            problem.text += answer;
            problem.text += findFirstGame(problem.text).lacksTerminator ? openEnd : "";
        } else if (!answer.empty()) { // Its heading keeps it from being taken for a game.
            unmatched.push_back({.line = line, .text = std::string(heading).append(answer)});
            unmatched.back().problemLines = heading.ends_with('\n') ? 1 : 0;
        }
    }
    return unmatched;
}

} // namespace shashki
