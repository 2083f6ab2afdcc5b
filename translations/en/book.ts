<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BookReader</name>
    <message numerus="yes">
        <source>%n more entries are bad.</source>
        <translation>
            <numerusform>%n more entry is bad.</numerusform>
            <numerusform>%n more entries are bad.</numerusform>
        </translation>
    </message>
</context>
</TS>
