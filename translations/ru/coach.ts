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
    <message>
        <source>Main line</source>
        <translation>Главный вариант</translation>
    </message>
</context>
<context>
    <name>Level</name>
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
    <message>
        <source>Easiest</source>
        <translation>Самый лёгкий</translation>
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
<context>
    <name>SolutionWords</name>
    <message>
        <source>The solution is sound: it wins.</source>
        <translation>Решение верно: оно выигрывает.</translation>
    </message>
    <message>
        <source>The solution is sound: it draws.</source>
        <translation>Решение верно: оно ведёт к ничьей.</translation>
    </message>
    <message>
        <source>The solution is not sound: there is a better defence at the very start.</source>
        <translation>Решение неверно: в самом начале есть защита сильнее.</translation>
    </message>
    <message>
        <source>The solution is not sound: %1 does not win.</source>
        <translation>Решение неверно: %1 не выигрывает.</translation>
    </message>
    <message>
        <source>The solution is not sound: %1 does not draw.</source>
        <translation>Решение неверно: %1 не ведёт к ничьей.</translation>
    </message>
    <message>
        <source>The defence: %1.</source>
        <translation>Опровержение: %1.</translation>
    </message>
    <message>
        <source>Other moves that reach the goal: %1.</source>
        <translation>К цели ведут и другие ходы: %1.</translation>
    </message>
    <message>
        <source>No other move reaches the goal.</source>
        <translation>Другие ходы к цели не ведут.</translation>
    </message>
    <message>
        <source>The endgame tables prove it.</source>
        <translation>Это доказано базой окончаний.</translation>
    </message>
    <message>
        <source>A search believes this; the endgame tables do not reach so far.</source>
        <translation>Это оценка перебора: базы окончаний здесь не хватает.</translation>
    </message>
</context>
</TS>
