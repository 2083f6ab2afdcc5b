#include "exercises/solution_words.h"

#include "wording/line_text.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct SolutionWords {
    Q_DECLARE_TR_FUNCTIONS(SolutionWords)
};

QString faultOf(const SolutionCheck& check, SolutionStyle style) {
    const bool wins = check.goal == Goal::Win;
    if (!check.isSolvable && check.isProven)
        return wins ? SolutionWords::tr("The study is not sound: there is no win.")
                    : SolutionWords::tr("The study is not sound: there is no draw.");
    if (!check.isSolvable)
        return wins ? SolutionWords::tr("No win was found.") : SolutionWords::tr("No draw was found.");
    const int ply = check.faultPlies - 1;
    const QString move = movesAfter(check, ply, check.solution.moves().subspan(ply, 1), style);
    if (!check.isProven)
        return (wins ? SolutionWords::tr("%1 does not seem to win.")
                     : SolutionWords::tr("%1 does not seem to draw."))
            .arg(move);
    return (wins ? SolutionWords::tr("The solution is not sound: %1 does not win.")
                 : SolutionWords::tr("The solution is not sound: %1 does not draw."))
        .arg(move);
}

QString dualsText(const SolutionCheck& check, DualKind kind, SolutionStyle style) {
    constexpr int mostNamed = 5;
    QStringList texts;
    for (const DualGroup& group : dualGroups(check))
        if (group.kind == kind)
            texts << groupText(check, group, style);
    if (texts.empty())
        return {};
    if (kind != DualKind::SecondSolution)
        return QString("%1: %2.")
            .arg(headingOf(kind))
            .arg(std::ranges::count(check.duals, kind, &Dual::kind));
    return QString("%1: %2%3")
        .arg(headingOf(kind), texts.mid(0, mostNamed).join("; "), texts.size() > mostNamed ? "…" : ".");
}

} // namespace

QString movesAfter(const SolutionCheck& check, int ply, std::span<const Move> moves, SolutionStyle style) {
    return numberedMoves(check.solution.positionAt(ply), moves, style.notation,
                         style.firstNumber - 1 + moveNumberAt(check.solution, ply))
        .join(' ');
}

QString verdictOf(const SolutionCheck& check, SolutionStyle style) {
    const bool wins = check.goal == Goal::Win;
    if (!check.isSound)
        return faultOf(check, style);
    if (check.isOutdone)
        return SolutionWords::tr("The task is a draw, but there is even a win.");
    if (check.isFound && check.isProven)
        return wins ? SolutionWords::tr("There is a win.") : SolutionWords::tr("There is a draw.");
    if (check.isFound)
        return wins ? SolutionWords::tr("There seems to be a win.")
                    : SolutionWords::tr("There seems to be a draw.");
    if (!check.isProven)
        return wins ? SolutionWords::tr("The solution seems to win.")
                    : SolutionWords::tr("The solution seems to draw.");
    return wins ? SolutionWords::tr("The solution is sound: it wins.")
                : SolutionWords::tr("The solution is sound: it draws.");
}

QString groundsOf(const SolutionCheck& check) {
    if (!check.isProven)
        return SolutionWords::tr("Engine's estimate, not proven.");
    if (!check.areDualsProven)
        return SolutionWords::tr("Proven. Which other moves reach the goal is the engine's estimate.");
    return check.isSound && check.duals.empty() ? SolutionWords::tr("Proven. No other move reaches the goal.")
                                                : SolutionWords::tr("Proven.");
}

QString headingOf(DualKind kind) {
    switch (kind) {
    case DualKind::SlowerWin: return SolutionWords::tr("Slower wins");
    case DualKind::ChangeOfOrder: return SolutionWords::tr("Changes of order");
    case DualKind::LossOfTime: return SolutionWords::tr("Losses of time");
    case DualKind::SecondSolution: break;
    }
    return SolutionWords::tr("Second solutions and duals");
}

std::vector<DualGroup> dualGroups(const SolutionCheck& check) {
    std::map<std::tuple<DualKind, int, Square>, DualGroup> byPiece;
    for (const Dual& dual : check.duals)
        byPiece.try_emplace({dual.kind, dual.ply, dual.move.from()}, DualGroup{dual.kind, dual.ply, {}})
            .first->second.moves.push_back(dual.move);
    std::vector<DualGroup> groups;
    groups.reserve(byPiece.size());
    for (const auto& [piece, group] : byPiece)
        groups.push_back(group);
    return groups;
}

QString groupText(const SolutionCheck& check, const DualGroup& group, SolutionStyle style) {
    QStringList texts{movesAfter(check, group.ply, std::span(group.moves).first(1), style)};
    for (const Move move : std::span(group.moves).subspan(1))
        texts << moveLabel(check.solution.positionAt(group.ply), move, style.notation);
    return texts.join(", ");
}

QStringList linesOf(const SolutionCheck& check, SolutionStyle style) {
    QStringList sentences;
    if (check.isFound && check.solution.plies() > 0)
        sentences << SolutionWords::tr("The solution: %1.")
                         .arg(movesAfter(check, 0, check.solution.moves(), style));
    if (const int end = check.solution.plies(); check.sequel.plies() > end)
        sentences << SolutionWords::tr("Then, for example: %1.")
                         .arg(movesAfter(check, end, check.sequel.moves().subspan(end), style));
    if (const auto defence = check.refutation.moves().subspan(check.faultPlies); !defence.empty())
        sentences << (check.faultPlies == 0 ? SolutionWords::tr("Best play: %1.")
                                            : SolutionWords::tr("The defence: %1."))
                         .arg(movesAfter(check, check.faultPlies, defence, style));
    return sentences;
}

QStringList describe(const SolutionCheck& check, SolutionStyle style) {
    QStringList sentences = QStringList{verdictOf(check, style)} + linesOf(check, style);
    for (const DualKind kind :
         {DualKind::SecondSolution, DualKind::SlowerWin, DualKind::ChangeOfOrder, DualKind::LossOfTime})
        if (const QString text = dualsText(check, kind, style); !text.isEmpty())
            sentences << text;
    return sentences << groundsOf(check);
}

} // namespace shashki
