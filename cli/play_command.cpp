#include "cli/commands.h"
#include "cli/engine_options.h"
#include "cli/input_files.h"
#include "cli/position_action.h"
#include "cli/rulings.h"
#include "cli/terminal_game.h"

#include <QRandomGenerator>

namespace shashki {
namespace {

class PlayAction : public PositionAction {
public:
    void declare(Options& options) override {
        options.number("--level", "N", level_, {numberOf(Level::Weakest), numberOf(Level::Strongest)},
                       "The computer's strength, from 1 to 10");
        options.choice(
            "--side", typed_,
            {{"white", {{true, false}}}, {"black", {{false, true}}}, {"both", {{true, true}}}, {"none", {}}},
            "The side that you play");
        PositionAction::declare(options);
        options.number("--movetime", "MS", moveTimeMs_, {1, INT32_MAX},
                       "The computer's longest time for a move");
        options.number("--depth", "D", limits_.depth, {1, maxSearchDepth}, "Its greatest depth, in plies");
        declareBookStyle(options, "--book-style", bookStyle_);
        options.text("--book", "FILE", bookPath_, "A book of your own, to go before the built-in one");
        declareDrawRules(options, limits_.drawRules);
        options.number("--seed", "N", seed_, seedBounds, "Repeat the computer's random choices");
    }

private:
    ExitStatus runFrom(const Line& line, Console& console) override {
        if (moveTimeMs_)
            limits_.moveTime = Milliseconds(*moveTimeMs_);
        const std::uint64_t seed = seed_.value_or(QRandomGenerator::global()->generate64());
        ComputerPlayer computer{levelFromNumber(level_), shippedBooks(), bookStyle_, true};
        ExitStatus status = ExitStatus::Done;
        try {
            computer.books.own = bookPath_ ? loadBook(*bookPath_) : nullptr;
        } catch (const CommandError& error) {
            status = console.fail(error.words + "\nPlay goes on with the built-in book.");
        }
        playInTerminal({line, typed_, computer, limits_, seed}, console);
        return status;
    }

    int level_ = 4;
    BySide<bool> typed_{{true, false}};
    BookStyle bookStyle_ = BookStyle::Varied;
    std::optional<QString> bookPath_;
    std::optional<int> moveTimeMs_;
    SearchLimits limits_;
    std::optional<std::uint64_t> seed_;
};

} // namespace

Command playCommand() {
    return {.name = "play",
            .summary = "Play a game in the terminal",
            .example = "play --level 3 --side black",
            .details =
                "Type \"help\" during the game for hints, taking back and the rest. The end of input quits.",
            .action = std::make_shared<PlayAction>()};
}

} // namespace shashki
