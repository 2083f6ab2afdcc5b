<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>MoveSign</name>
    <message>
        <source>Only move</source>
        <translation>Единственный ход</translation>
    </message>
    <message>
        <source>The position is equal</source>
        <translation>Позиция равная</translation>
    </message>
    <message>
        <source>The position is unclear</source>
        <translation>Позиция неясная</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>У белых немного лучше</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>У чёрных немного лучше</translation>
    </message>
    <message>
        <source>White is clearly better</source>
        <translation>У белых перевес</translation>
    </message>
    <message>
        <source>Black is clearly better</source>
        <translation>У чёрных перевес</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>У белых выиграно</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>У чёрных выиграно</translation>
    </message>
</context>
<context>
    <name>TimeWords</name>
    <message>
        <source>Time left: %1</source>
        <translation>Осталось времени: %1</translation>
    </message>
    <message>
        <source>Time taken: %1</source>
        <translation>Потрачено на ход: %1</translation>
    </message>
</context>
<context>
    <name>shashki::CommentField</name>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Your comment. Enter closes it.</source>
        <translation>Ваш комментарий. Enter закрывает поле.</translation>
    </message>
</context>
<context>
    <name>shashki::GameDocument</name>
    <message>
        <source>The change was not made. %1</source>
        <translation>Изменение не внесено. %1</translation>
    </message>
</context>
<context>
    <name>shashki::MoveReplacer</name>
    <message>
        <source>Make the move that should stand in the place of %1.</source>
        <translation>Сделайте ход, который должен стоять вместо %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>%1 is no longer legal, so the moves from there on stand as a comment.</source>
        <translation>Ход %1 стал невозможен, поэтому он и следующие оставлены в комментарии.</translation>
    </message>
</context>
<context>
    <name>shashki::TreeActions</name>
    <message>
        <source>Mar&amp;k the move</source>
        <translation>&amp;Знак к ходу</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>Предыдущий вариант</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>Следующий вариант</translation>
    </message>
    <message>
        <source>&amp;Hide the coming moves</source>
        <translation>Скрыть следующие &amp;ходы</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>Ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Clear the comment, mark and dra&amp;wings</source>
        <translation>Стереть комментарий, знак и &amp;рисунки</translation>
    </message>
    <message>
        <source>Promote the &amp;variation</source>
        <translation>Под&amp;нять вариант</translation>
    </message>
    <message>
        <source>Make it the main &amp;line</source>
        <translation>Сделать г&amp;лавным вариантом</translation>
    </message>
    <message>
        <source>&amp;Delete from this move</source>
        <translation>&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Отличный ход</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Сомнительный ход</translation>
    </message>
    <message>
        <source>A&amp;ssess the position</source>
        <translation>О&amp;ценить позицию</translation>
    </message>
    <message>
        <source>Add the moves to the &amp;game</source>
        <translation>Добавить эти ходы в &amp;партию</translation>
    </message>
    <message>
        <source>R&amp;eplace this move</source>
        <translation>За&amp;менить этот ход</translation>
    </message>
</context>
<context>
    <name>shashki::TreeView</name>
    <message>
        <source>Moves and variations</source>
        <translation>Ходы и варианты</translation>
    </message>
    <message>
        <source>The coming moves are hidden</source>
        <translation>Следующие ходы скрыты</translation>
    </message>
    <message>
        <source>Move a piece, paste a game or a position, or open a file.</source>
        <translation>Сделайте ход, вставьте партию или позицию либо откройте файл.</translation>
    </message>
</context>
</TS>
