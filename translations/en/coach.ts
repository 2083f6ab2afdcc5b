<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
</TS>
