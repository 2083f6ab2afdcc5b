<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>shashki::CollectionBrowser</name>
    <message numerus="yes">
        <source>%n game(s) could not be read</source>
        <translation>
            <numerusform>%n game could not be read</numerusform>
            <numerusform>%n games could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>Delete %Ln game from “%1”? This cannot be undone.</numerusform>
            <numerusform>Delete %Ln games from “%1”? This cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::GameFiles</name>
    <message numerus="yes">
        <source>Exported %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Exported %Ln game to “%1”.</numerusform>
            <numerusform>Exported %Ln games to “%1”.</numerusform>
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
    <name>shashki::MovesView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
</TS>
