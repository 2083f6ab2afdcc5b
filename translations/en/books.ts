<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>shashki::BallotBox</name>
    <message numerus="yes">
        <source>%n ballot(s) of the table could not be read. The list says why.</source>
        <translation>
            <numerusform>%n ballot of the table could not be read. The list says why.</numerusform>
            <numerusform>%n ballots of the table could not be read. The list says why.</numerusform>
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
</TS>
