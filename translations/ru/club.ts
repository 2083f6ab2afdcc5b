<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>shashki::ClassDialog</name>
    <message>
        <source>Results of the class</source>
        <translation>Результаты группы</translation>
    </message>
    <message>
        <source>Read in results</source>
        <translation>Загрузить результаты</translation>
    </message>
    <message>
        <source>Pupils&apos; results (*.json)</source>
        <translation>Результаты учеников (*.json)</translation>
    </message>
    <message>
        <source>Read in results…</source>
        <translation>Загрузить результаты…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Set of exercises</source>
        <translation>Набор заданий</translation>
    </message>
    <message>
        <source>Nobody has solved a set of exercises yet.</source>
        <translation>Задания пока никто не решал.</translation>
    </message>
    <message>
        <source>Players of this computer appear by themselves. Others save their results as a file.</source>
        <translation>Игроки этого компьютера появляются сами. Остальные сохраняют результаты в файл.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) read in.</source>
        <translation>
            <numerusform>Загружен %n файл.</numerusform>
            <numerusform>Загружено %n файла.</numerusform>
            <numerusform>Загружено %n файлов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ClassTable</name>
    <message>
        <source>Results of the class</source>
        <translation>Результаты группы</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>не начато</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>открыт ответ</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>с подсказкой</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решено</translation>
    </message>
    <message>
        <source>%1, then solved</source>
        <translation>%1, потом решено</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Решено с первой попытки</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Тема: %1</translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseForm</name>
    <message>
        <source>To the solution</source>
        <translation>К решению</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Position…</source>
        <translation>Позиция…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>The pupil sees this before solving</source>
        <translation>Ученик увидит это до решения</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>&amp;Заметка</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Решают</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Play it on the board, with the replies.</source>
        <translation>Сыграйте его на доске, вместе с ответами.</translation>
    </message>
    <message>
        <source>Checking each move of the solution…</source>
        <translation>Проверяется каждый ход решения…</translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseSet</name>
    <message>
        <source>%1 has more games than the limit of %2 exercises.</source>
        <translation>В файле %1 больше партий, чем допустимо в наборе: %2.</translation>
    </message>
    <message>
        <source>Number %1 of the set has this position and solution already.</source>
        <translation>Эта позиция с этим решением уже есть в наборе под номером %1.</translation>
    </message>
    <message>
        <source>The set is at its limit of %1 exercises.</source>
        <translation>В наборе уже предельное число заданий: %1.</translation>
    </message>
</context>
<context>
    <name>shashki::SetEditor</name>
    <message>
        <source>Set of exercises</source>
        <translation>Набор заданий</translation>
    </message>
    <message>
        <source>New exercise</source>
        <translation>Новое задание</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Delete the exercise</source>
        <translation>Удалить задание</translation>
    </message>
    <message>
        <source>Other file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Сохранить и далее</translation>
    </message>
    <message>
        <source>Exercises of the set</source>
        <translation>Задания набора</translation>
    </message>
    <message>
        <source>The set has no exercises yet.</source>
        <translation>В наборе пока нет заданий.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Запись с ошибкой</translation>
    </message>
    <message>
        <source>The exercise on the board has changes that are not saved.</source>
        <translation>В задании на доске есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>Delete “%1” from %2?</source>
        <translation>Удалить «%1» из файла %2?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
</TS>
