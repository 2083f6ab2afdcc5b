#include "coach/shortage.h"

#include "coach/cause.h"
#include "rules/move_generator.h"

namespace shashki {
namespace {

constexpr int mostPasses = 4;

/// Whether the defender, who is to move, loses nothing by a pass.
bool mayPass(const Checker& checker, const Play& play, const Position& position, int effort = 1) {
    constexpr Score usefulMove(30);
    constexpr Score hopeless(-400);
    const auto scoreIn = [&](const Position& each) {
        return std::max(hopeless, checker.scoreFor(play.defender(), Line(each), effort));
    };
    if (mustCapture(position) || shotLine(position.passed(), play.stake))
        return false;
    // A search remembers the one before it, so their order is not left to the compiler.
    const Score withMove = scoreIn(position);
    return scoreIn(position.passed()) > withMove - usefulMove;
}

/// How often the defender has to pass from `now` on. It moves instead wherever that scores better.
std::optional<int> passesToHold(const Checker& checker, const Play& play, Position now) {
    int passes = 0;
    for (int ply = 0; ply < 4 * mostPasses && passes < mostPasses; ++ply) {
        if (!hasMove(now) || play.stake.isWonIn(now))
            return std::nullopt;
        const bool isPass = now.toMove() == play.defender() && mayPass(checker, play, now);
        if (!isPass && passes == 0)
            return std::nullopt;
        passes += int{isPass};
        now = isPass ? now.passed() : now.after(checker.search(Line(now)).lines.front().moves.front());
        if (isPass && isMended(checker, play, now))
            return passes;
    }
    return std::nullopt;
}

} // namespace

std::optional<Shortage> shortageIn(const Checker& checker, const Play& play) {
    constexpr int nearPlies = 4;
    for (const Play::Turn& turn : play.turns) {
        // Early in a game nearly any small plus goes if the other side may pass.
        if (play.score < plainLoss || turn.ply > play.turns.front().ply + nearPlies)
            break;
        if (const std::optional<int> passes = passesToHold(checker, play, turn.position))
            return Shortage{&turn, *passes};
    }
    return std::nullopt;
}

bool hasNoUsefulMove(const Checker& checker, const Play& play) {
    constexpr int effort = 8;
    const Position& position = play.turns.front().position;
    return mayPass(checker, play, position, effort) &&
           checker.scoreFor(play.attacker(), Line(position), effort) >= betterScore * 2;
}

bool isMended(const Checker& checker, const Play& play, const Position& changed) {
    return play.score >= betterScore && !mustCapture(changed) && !isThreatened(changed) &&
           std::ranges::all_of(std::array{1, 4, 16}, [&](int effort) {
               return checker.scoreFor(play.attacker(), Line(changed), effort) * 5 <
                      std::min(play.score, plainLoss) * 2;
           });
}

} // namespace shashki
