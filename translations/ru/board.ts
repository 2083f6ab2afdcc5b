<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>must capture</source>
        <translation>обязана бить</translation>
    </message>
    <message>
        <source>possible move</source>
        <translation>возможный ход</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>белая дамка</translation>
    </message>
    <message>
        <source>white man</source>
        <translation>белая простая</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>чёрная дамка</translation>
    </message>
    <message>
        <source>black man</source>
        <translation>чёрная простая</translation>
    </message>
</context>
</TS>
