<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>TrainingWords</name>
    <message numerus="yes">
        <source>%1 keeps the win: %n more move(s) with the best play.</source>
        <translation>
            <numerusform>%1 keeps the win: %n more move with the best play.</numerusform>
            <numerusform>%1 keeps the win: %n more moves with the best play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::OverviewPage</name>
    <message numerus="yes">
        <source>In %n day(s): %1.</source>
        <translation>
            <numerusform>In %n day: %1.</numerusform>
            <numerusform>In %n days: %1.</numerusform>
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
