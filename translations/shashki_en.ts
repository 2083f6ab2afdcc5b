<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BookWords</name>
    <message numerus="yes">
        <source>%n more entries are bad.</source>
        <translation>
            <numerusform>%n more entry is bad.</numerusform>
            <numerusform>%n more entries are bad.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CauseWords</name>
    <message numerus="yes">
        <source>%1 pieces</source>
        <translation>
            <numerusform>%1 pieces</numerusform>
            <numerusform>%1 pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 men</source>
        <translation>
            <numerusform>%1 men</numerusform>
            <numerusform>%1 men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} wins within %n moves.</source>
        <translation>
            <numerusform>Against any defence {A} wins within %n move.</numerusform>
            <numerusform>Against any defence {A} wins within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} wins %1 within %n moves.</source>
        <translation>
            <numerusform>Against any defence {A} wins %1 within %n move.</numerusform>
            <numerusform>Against any defence {A} wins %1 within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} has a king within %n moves.</source>
        <translation>
            <numerusform>Against any defence {A} has a king within %n move.</numerusform>
            <numerusform>Against any defence {A} has a king within %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeepWords</name>
    <message numerus="yes">
        <source>The verdict has changed in %n position(s) of %1.</source>
        <translation>
            <numerusform>The verdict has changed in %n position of %1.</numerusform>
            <numerusform>The verdict has changed in %n positions of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was no time for %n position(s).</source>
        <translation>
            <numerusform>There was no time for %n position.</numerusform>
            <numerusform>There was no time for %n positions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExerciseFileWords</name>
    <message numerus="yes">
        <source>%n game(s) left out.</source>
        <translation>
            <numerusform>%n game left out.</numerusform>
            <numerusform>%n games left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TaskWords</name>
    <message numerus="yes">
        <source>%1 keeps the win: %n more move(s) with the best play.</source>
        <translation>
            <numerusform>%1 keeps the win: %n more move with the best play.</numerusform>
            <numerusform>%1 keeps the win: %n more moves with the best play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 win</source>
        <translation>
            <numerusform>Tables: %n move of %1 wins</numerusform>
            <numerusform>Tables: %n moves of %1 win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 draw</source>
        <translation>
            <numerusform>Tables: %n move of %1 draws</numerusform>
            <numerusform>Tables: %n moves of %1 draw</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless there is a forced win.</source>
        <translation>
            <numerusform>Draw in %n move, unless there is a forced win.</numerusform>
            <numerusform>Draw in %n moves, unless there is a forced win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless a man moves or a piece is taken.</source>
        <translation>
            <numerusform>Draw in %n move, unless a man moves or a piece is taken.</numerusform>
            <numerusform>Draw in %n moves, unless a man moves or a piece is taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless a piece is taken or crowned.</source>
        <translation>
            <numerusform>Draw in %n move, unless a piece is taken or crowned.</numerusform>
            <numerusform>Draw in %n moves, unless a piece is taken or crowned.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless the lone king is caught.</source>
        <translation>
            <numerusform>Draw in %n move, unless the lone king is caught.</numerusform>
            <numerusform>Draw in %n moves, unless the lone king is caught.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White gives odds of %n man(men)</source>
        <translation>
            <numerusform>White gives odds of %n man</numerusform>
            <numerusform>White gives odds of %n men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black gives odds of %n man(men)</source>
        <translation>
            <numerusform>Black gives odds of %n man</numerusform>
            <numerusform>Black gives odds of %n men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Win in %n</numerusform>
            <numerusform>Win in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Loss in %n</numerusform>
            <numerusform>Loss in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>White wins in %n</numerusform>
            <numerusform>White wins in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Black wins in %n</numerusform>
            <numerusform>Black wins in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>wins in %n</numerusform>
            <numerusform>wins in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>loses in %n</numerusform>
            <numerusform>loses in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::BallotPage</name>
    <message numerus="yes">
        <source>%Ln ballot(s) in %1</source>
        <translation>
            <numerusform>%Ln ballot in %1</numerusform>
            <numerusform>%Ln ballots in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln official ballot(s); the edition is not known</source>
        <translation>
            <numerusform>%Ln official ballot; the edition is not known</numerusform>
            <numerusform>%Ln official ballots; the edition is not known</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln official ballot(s) that Brazilian events use</source>
        <translation>
            <numerusform>%Ln official ballot that Brazilian events use</numerusform>
            <numerusform>%Ln official ballots that Brazilian events use</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::BatchReview</name>
    <message numerus="yes">
        <source>The review of %Ln game(s) is finished.</source>
        <translation>
            <numerusform>The review of %Ln game is finished.</numerusform>
            <numerusform>The review of %Ln games is finished.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::BookShelf</name>
    <message numerus="yes">
        <source>The book has %n positions.</source>
        <translation>
            <numerusform>The book has %n position.</numerusform>
            <numerusform>The book has %n positions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The book is made of %n games.</source>
        <translation>
            <numerusform>The book is made of %n game.</numerusform>
            <numerusform>The book is made of %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games could not be read.</source>
        <translation>
            <numerusform>%n game could not be read.</numerusform>
            <numerusform>%n games could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) searched deeper and kept in your book.</source>
        <translation>
            <numerusform>%Ln position was searched deeper and kept in your book.</numerusform>
            <numerusform>%Ln positions were searched deeper and kept in your book.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ChosenBallots</name>
    <message numerus="yes">
        <source>%n ballot(s) of the table could not be read. The list says why.</source>
        <translation>
            <numerusform>%n ballot of the table could not be read. The list says why.</numerusform>
            <numerusform>%n ballots of the table could not be read. The list says why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ClassDialog</name>
    <message numerus="yes">
        <source>%n file(s) read in.</source>
        <translation>
            <numerusform>%n file read in.</numerusform>
            <numerusform>%n files read in.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::CoachPage</name>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n exercise</numerusform>
            <numerusform>%n exercises</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::DeepRequestDialog</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s), with the lines that matter from there.</source>
        <translation>
            <numerusform>%Ln position, with the lines that matter from there.</numerusform>
            <numerusform>%Ln positions, with the lines that matter from there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseLibrary</name>
    <message numerus="yes">
        <source>“%1” is now set for all %n player(s) of this computer.</source>
        <translation>
            <numerusform>“%1” is now set for all %n player of this computer.</numerusform>
            <numerusform>“%1” is now set for all %n players of this computer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::GameBrowser</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::GameFiles</name>
    <message numerus="yes">
        <source>%n game(s) could not be read</source>
        <translation>
            <numerusform>%n game could not be read</numerusform>
            <numerusform>%n games could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::GameListView</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::Library</name>
    <message numerus="yes">
        <source>“%1” has lost its end since it was last read. The %Ln game(s) that it had are kept in %2.</source>
        <translation>
            <numerusform>“%1” has lost its end since it was last read. The %Ln game that it had is kept in %2.</numerusform>
            <numerusform>“%1” has lost its end since it was last read. The %Ln games that it had are kept in %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::LinesView</name>
    <message numerus="yes">
        <source>Within %n move(s) this forces a capture or a move of a man, which starts the count of fifteen moves again. Follow the smallest number.</source>
        <translation>
            <numerusform>Within %n move this forces a capture or a move of a man, which starts the count of fifteen moves again. Follow the smallest number.</numerusform>
            <numerusform>Within %n moves this forces a capture or a move of a man, which starts the count of fifteen moves again. Follow the smallest number.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ListCommands</name>
    <message numerus="yes">
        <source>Tree of %Ln game(s)</source>
        <translation>
            <numerusform>Tree of %Ln game</numerusform>
            <numerusform>Tree of %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out, for starting from another position or being unreadable.</source>
        <translation>
            <numerusform>%Ln game was left out: it starts from another position or cannot be read.</numerusform>
            <numerusform>%Ln games were left out: they start from another position or cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and write the notes into %1? Your own notes stay.</source>
        <translation>
            <numerusform>Review %Ln game, and write the notes into %1? Your own notes stay.</numerusform>
            <numerusform>Review %Ln games, and write the notes into %1? Your own notes stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from %1? This cannot be undone.</source>
        <translation>
            <numerusform>Delete %Ln game from %1? This cannot be undone.</numerusform>
            <numerusform>Delete %Ln games from %1? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Copied %Ln game to “%1”.</numerusform>
            <numerusform>Copied %Ln games to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln double(s).</source>
        <translation>
            <numerusform>Skipped %Ln double.</numerusform>
            <numerusform>Skipped %Ln doubles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Exported %Ln game to “%1”.</numerusform>
            <numerusform>Exported %Ln games to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be found in “%1”, which has been changed elsewhere.</source>
        <translation>
            <numerusform>%Ln game could not be found in “%1”, which has been changed elsewhere.</numerusform>
            <numerusform>%Ln games could not be found in “%1”, which has been changed elsewhere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ListPage</name>
    <message numerus="yes">
        <source>An example and %n position(s)</source>
        <translation>
            <numerusform>An example and %n position</numerusform>
            <numerusform>An example and %n positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::MoveTable</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 replies hold(s)</source>
        <translation>
            <numerusform>%n of %1 replies holds</numerusform>
            <numerusform>%n of %1 replies hold</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, then %n only move(s) to find</source>
        <translation>
            <numerusform>%1, then&#xa0;%n&#xa0;only&#xa0;move&#xa0;to&#xa0;find</numerusform>
            <numerusform>%1, then&#xa0;%n&#xa0;only&#xa0;moves&#xa0;to&#xa0;find</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::OverviewPage</name>
    <message numerus="yes">
        <source>Your streak: %n day(s).</source>
        <translation>
            <numerusform>Your streak: %n day.</numerusform>
            <numerusform>Your streak: %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today: %n position(s)</source>
        <translation>
            <numerusform>Today: %n position</numerusform>
            <numerusform>Today: %n positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today: %n more</source>
        <translation>
            <numerusform>Today: %n more</numerusform>
            <numerusform>Today: %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::PathMap</name>
    <message numerus="yes">
        <source>This week: %n solved</source>
        <translation>
            <numerusform>This week: %n solved</numerusform>
            <numerusform>This week: %n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::PrintoutDialog</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ReadingDialog</name>
    <message numerus="yes">
        <source>Make a set of %n exercise(s)</source>
        <translation>
            <numerusform>Make a set of %n exercise</numerusform>
            <numerusform>Make a set of %n exercises</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::RepertoireEditor</name>
    <message numerus="yes">
        <source>Remove %2 and all after it from your repertoire %1? It is in %Ln line(s).</source>
        <translation>
            <numerusform>Remove %2 and all after it from your repertoire %1? It is in %Ln line.</numerusform>
            <numerusform>Remove %2 and all after it from your repertoire %1? It is in %Ln lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::StartChooser</name>
    <message numerus="yes">
        <source>%n man(men)</source>
        <translation>
            <numerusform>%n man</numerusform>
            <numerusform>%n men</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::TrainingPlace</name>
    <message numerus="yes">
        <source>%n mistake(s) from this game will come back as puzzles in Train.</source>
        <translation>
            <numerusform>%n mistake from this game will come back as a puzzle in Train.</numerusform>
            <numerusform>%n mistakes from this game will come back as puzzles in Train.</numerusform>
        </translation>
    </message>
</context>
</TS>
