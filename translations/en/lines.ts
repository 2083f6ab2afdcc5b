<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>LineWords</name>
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
</context>
</TS>
