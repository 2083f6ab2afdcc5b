<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>CommentField</name>
    <message>
        <source>Comment</source>
        <translation type="unfinished">Комментарий</translation>
    </message>
    <message>
        <source>Your comment. Enter closes it.</source>
        <translation type="unfinished">Ваш комментарий. Enter закрывает поле.</translation>
    </message>
</context>
<context>
    <name>GameDocument</name>
    <message>
        <source>The change was not made. %1</source>
        <translation>Изменение не внесено. %1</translation>
    </message>
</context>
<context>
    <name>TreeActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished">&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished">&amp;Вернуть</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation type="unfinished">Предыдущий вариант</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation type="unfinished">Следующий вариант</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation type="unfinished">Ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Promote the &amp;variation</source>
        <translation type="unfinished">Под&amp;нять вариант</translation>
    </message>
    <message>
        <source>Make it the main &amp;line</source>
        <translation type="unfinished">Сделать г&amp;лавным вариантом</translation>
    </message>
    <message>
        <source>&amp;Delete from this move</source>
        <translation type="unfinished">&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Clear the comment, mark and dra&amp;wings</source>
        <translation type="unfinished">Стереть комментарий, знак и &amp;рисунки</translation>
    </message>
    <message>
        <source>&amp;Hide the coming moves</source>
        <translation type="unfinished">Скрыть следующие &amp;ходы</translation>
    </message>
    <message>
        <source>Mar&amp;k the move</source>
        <translation type="unfinished">&amp;Знак к ходу</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation type="unfinished">Хороший ход</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished">Ошибка</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation type="unfinished">Отличный ход</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished">Грубая ошибка</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation type="unfinished">Интересный ход</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation type="unfinished">Сомнительный ход</translation>
    </message>
</context>
<context>
    <name>TreeView</name>
    <message>
        <source>Moves and variations</source>
        <translation type="unfinished">Ходы и варианты</translation>
    </message>
    <message>
        <source>The coming moves are hidden</source>
        <translation type="unfinished">Следующие ходы скрыты</translation>
    </message>
    <message>
        <source>Move a piece, paste a game or a position, or open a file.</source>
        <translation type="unfinished">Сделайте ход, вставьте партию или позицию либо откройте файл.</translation>
    </message>
</context>
</TS>
