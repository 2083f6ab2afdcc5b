<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</context>
</TS>
