<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>shashki::PositionEditor</name>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>White man</source>
        <translation>Белая простая</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Белая дамка</translation>
    </message>
    <message>
        <source>Black man</source>
        <translation>Чёрная простая</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Чёрная дамка</translation>
    </message>
    <message>
        <source>White has no pieces.</source>
        <translation>У белых нет шашек.</translation>
    </message>
    <message>
        <source>Black has no pieces.</source>
        <translation>У чёрных нет шашек.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Начальная</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Очистить доску</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>Click to place a piece, drag to move it, right-click to remove it.</source>
        <translation>Щелчок ставит шашку, правая кнопка снимает. Шашки можно перетаскивать.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Запись позиции</translation>
    </message>
    <message>
        <source>A FEN, or a position from a book</source>
        <translation>FEN или позиция из книги</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
</TS>
