<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>ExerciseFileWords</name>
    <message>
        <source>Game %1 has no move to find.</source>
        <translation>В партии %1 нет хода, который нужно найти.</translation>
    </message>
    <message>
        <source>Game %1 is a whole game, not a position with its solution.</source>
        <translation>Партия %1 — это целая партия, а не позиция с решением.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left out.</source>
        <translation>
            <numerusform>Пропущена %n партия.</numerusform>
            <numerusform>Пропущены %n партии.</numerusform>
            <numerusform>Пропущено %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %1 exercises.</source>
        <translation>Чтение остановлено: предел — %1 заданий.</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Park regular</source>
        <translation>Чемпион двора</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Клубный игрок</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Тактик</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Полная сила</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Forced move</source>
        <translation>Вынужденный ход</translation>
    </message>
    <message>
        <source>Book move</source>
        <translation>Теоретический ход</translation>
    </message>
</context>
</TS>
