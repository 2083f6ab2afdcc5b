#include "solving/first_steps.h"

#include "rules/fen.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"
#include "widgets/language.h"

namespace shashki {

namespace {

struct FirstStep {
    const char* id;
    const char* fen;
    const char* move;
    /// Whether any move of that piece will do, any move at all, or only that one.
    enum class Leeway : std::uint8_t { None, SamePiece, Any } leeway;
    QString title;
    QString rule;
    QString task;
    QString success;
    Variant variant = Variant::Russian;
};

std::vector<FirstStep> firstStepTable() {
    return {
        {"first-step:move", "W:W21-32:B1-12", "c3-d4", FirstStep::Leeway::Any, Tr::tr("Moving"),
         Tr::tr("The game is played on the dark squares, and White begins. A man moves "
                "one square diagonally forward, never back."),
         Tr::tr("Click a white man in the front row, then a square with a dot."),
         Tr::tr("That is a move. The players take turns.")},
        {"first-step:capture", "W:Wa1,c3,g3:Bd4,b8,h8", "c3:e5", FirstStep::Leeway::None,
         Tr::tr("Capturing is compulsory"),
         Tr::tr("A man captures by jumping over an enemy piece next to it, onto the free "
                "square behind. If you can capture, you must: no other move is allowed."),
         Tr::tr("Jump from c3 over the black man to e5."), Tr::tr("The captured man leaves the board.")},
        {"first-step:backward", "W:Wa1,f6:Be5,b8,d8", "f6:d4", FirstStep::Leeway::None,
         Tr::tr("Capturing backward"),
         Tr::tr("A man cannot move backward, but it does capture backward, and that is "
                "compulsory too."),
         Tr::tr("Capture the black man that stands behind yours."),
         Tr::tr("A man captures in all four directions.")},
        {"first-step:multiple", "W:Wg1,a3:Bb4,d6,f6,b8", "a3:c5:e7:g5", FirstStep::Leeway::None,
         Tr::tr("Several at once"),
         Tr::tr("If a piece can jump again from where it lands, it must go on. Where "
                "there are different captures, you may choose any, even the smaller."),
         Tr::tr("Take three men in one move: from a3 to c5, e7 and g5."),
         Tr::tr("Three in one move. They all leave the board when it ends.")},
        {"first-step:crowning", "W:Wg1,c7:Ba5,h6", "c7-d8", FirstStep::Leeway::SamePiece, Tr::tr("Crowning"),
         Tr::tr("A man that reaches the far row is crowned and becomes a king."),
         Tr::tr("Move the man on c7 to the last row."),
         Tr::tr("You have a king, which is far stronger than a man.")},
        {"first-step:flying", "W:WKg7:Ba7,b8", "g7-a1", FirstStep::Leeway::None, Tr::tr("The flying king"),
         Tr::tr("A king moves along a diagonal over any number of free squares, forward "
                "or backward."),
         Tr::tr("Fly the king back to the corner a1."), Tr::tr("Across the whole board in one move.")},
        {"first-step:king-capture", "W:WKa1:Bd4,g3,a7", "a1:e5:h2", FirstStep::Leeway::None,
         Tr::tr("The king captures"),
         Tr::tr("A king captures from any distance and lands on any free square beyond. "
                "If it can capture again from one of them, it must land there."),
         Tr::tr("Take two men: from a1 to e5, and on to h2."),
         Tr::tr("A king may turn a corner after each jump.")},
        {"first-step:crowning-capture", "W:Wa1,b6:Bc7,g5,h8", "b6:d8:h4", FirstStep::Leeway::None,
         Tr::tr("Crowned on the way"),
         Tr::tr("A man that reaches the far row during a capture is crowned at once, and "
                "goes on capturing as a king."),
         Tr::tr("Jump from b6 to d8, and then fly to h4."),
         Tr::tr("It set out as a man and arrived as a king.")},
        {"first-step:winning", "W:Wa1,c1:Ba3", "a1-b2", FirstStep::Leeway::None, Tr::tr("Winning"),
         Tr::tr("You win when your opponent has no move: all their pieces are captured, "
                "or blocked. If neither side can win, the game is a draw."),
         Tr::tr("Block the black man so that it can neither move nor jump."),
         Tr::tr("Black has no move, so you have won. You are ready for a game!")},
        {"first-step:brazilian-most", "W:Wa3,h4:Bb4,g5,d6,b8", "a3:c5:e7", FirstStep::Leeway::None,
         Tr::tr("Brazilian: take the most"),
         Tr::tr("Brazilian draughts differs from Russian in two rules. The first: you must choose the "
                "capture that takes the most pieces. A king counts as one."),
         Tr::tr("The man on h4 could take one, but that is not allowed. Take two, from a3."),
         Tr::tr("Only between captures of equal length is the choice yours."), Variant::Brazilian},
        {"first-step:brazilian-passing", "W:Wa1,b6:Bc7,e7,h8", "b6:d8:f6", FirstStep::Leeway::None,
         Tr::tr("Brazilian: no crown in passing"),
         Tr::tr("The second: a man is crowned only if its move ends on the far row. If "
                "it can jump on as a man, it must, and it stays a man."),
         Tr::tr("Jump from b6 to d8, and on to f6."),
         Tr::tr("It touched the far row and is still a man. All the other rules are the same."),
         Variant::Brazilian},
        {"first-step:giveaway-goal", "W:Wc3:Be5,h8", "c3-d4", FirstStep::Leeway::None,
         Tr::tr("Giveaway: lose everything"),
         Tr::tr("In giveaway the pieces move as in Russian draughts, but you win when "
                "you have no pieces left, or no move. Capturing is still compulsory."),
         Tr::tr("Put your last man where Black has to take it."),
         Tr::tr("Black must jump to c3, and then you have won."), Variant::Giveaway},
        {"first-step:giveaway-feeding", "W:Wd2,c3:Be5", "c3-d4", FirstStep::Leeway::None,
         Tr::tr("Giveaway: do not hurry"),
         Tr::tr("Giving pieces early usually loses: a lone piece can be made to eat a "
                "whole army. Keep your men, thin out the other side, and then feed it."),
         Tr::tr("Make the black man take both of yours in one move."),
         Tr::tr("Black must jump to c3 and on to e1, and you have won."), Variant::Giveaway},
    };
}

} // namespace

std::vector<Exercise> firstSteps() {
    std::vector<Exercise> steps;
    for (const FirstStep& step : firstStepTable()) {
        const Position start = *parseFen(step.fen, step.variant);
        const Move solution = *parseMove(start, step.move);
        Exercise exercise{.id = step.id, .kind = ExerciseKind::FirstStep, .solution = Line(start)};
        exercise.solution.push(solution);
        for (const Move move : legalMoves(start))
            if (step.leeway == FirstStep::Leeway::Any ||
                (step.leeway == FirstStep::Leeway::SamePiece && move.from() == solution.from()))
                exercise.alternatives.push_back({0, move});
        steps.push_back(std::move(exercise));
    }
    return steps;
}

FirstStepWords firstStepWords(const Exercise& step) {

    for (const FirstStep& each : firstStepTable())
        if (step.id == QLatin1String(each.id))
            return {each.title, each.rule, each.task, each.success};
    return {};
}

} // namespace shashki
