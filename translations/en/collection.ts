<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</context>
<context>
    <name>shashki::CollectionController</name>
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
