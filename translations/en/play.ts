<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>GameCaptions</name>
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
</context>
<context>
    <name>PlayWords</name>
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
</TS>
