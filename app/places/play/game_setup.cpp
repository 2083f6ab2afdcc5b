#include "play/game_setup.h"

#include "codec/forms.h"

namespace shashki {
namespace {

constexpr StoredNames<PlayMode, 3> modeNames{{"computer", "two-people", "watch"}};
constexpr StoredNames<ColourChoice, 3> colourNames{{"white", "black", "random"}};
constexpr StoredNames<Strength::Kind, 3> strengthNames{{"level", "move-time", "depth"}};
constexpr StoredNames<DrawRules, 3> drawRuleNames{{"standard", "counted", "repetition-only"}};
constexpr StoredNames<Help, 3> helpNames{{"hints", "coach", "none"}};

constexpr StoredNames<Sparring, 3> sparringNames{{"book", "repertoire", "opponent"}};

void listTimeControl(Fields& fields, TimeControl& control) {
    fields.required("seconds", control.base, Within{1, GameSetup::longestBase.count()});
    fields.required("increment", control.increment, Within{0, GameSetup::longestIncrement.count()});
}

void listStrength(Fields& fields, Strength& strength) {
    fields.required("by", strength.kind, strengthNames);
    fields.required("level", strength.level, levelForm);
    fields.required("milliseconds", strength.moveTime,
                    Within{Strength::shortestMoveTime.count(), Strength::longestMoveTime.count()});
    fields.required("depth", strength.depth, Within{1, Strength::greatestDepth});
}

void listGivenMoves(Fields& fields, GameSetup& setup) {
    Line opening = setup.opening();
    fields.required("moves", opening, lineForm(setup.start));
    fields.required("name", setup.givenName);
    setup.setOpening(opening, setup.givenName);
}

} // namespace

void GameSetup::setOpening(const Line& line, const QString& name) {
    start = line.start();
    givenMoves.assign(line.moves().begin(), line.moves().end());
    givenName = name;
}

void listFields(Fields& fields, GameSetup& setup) {
    fields.required("mode", setup.mode, modeNames);
    fields.required("colour", setup.colour, colourNames);
    fields.required("strength", setup.strength, listStrength);
    fields.required("drawRules", setup.drawRules, drawRuleNames);
    listPosition(fields, "start", setup.start);
    fields.optional("given", setup, listGivenMoves);
    fields.optional("clocks", setup.clocks, listTimeControl);
    fields.optional("people", setup.people);
    fields.optional("help", setup.help, helpNames);
    fields.optional("ballot", setup.ballot);
    fields.optional("ballotTable", setup.ballotTable, wordForm(tableName, tableNamed));
    fields.optional("odds", setup.odds, Within{-GameSetup::greatestOdds, GameSetup::greatestOdds});
    fields.optional("twoGames", setup.twoGames);
    fields.optional("sparring", setup.sparring, sparringNames);
    fields.optional("sparringAs", setup.sparringAs);
    // The given moves need not be legal with men taken off.
    fields.check(setup.odds == 0 || setup.givenMoves.empty());
}

} // namespace shashki
