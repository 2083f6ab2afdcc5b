<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BallotWords</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 16 MiB.</source>
        <translation>Файл больше предела в 16 МиБ.</translation>
    </message>
    <message>
        <source>The file has no positions.</source>
        <translation>В файле нет позиций.</translation>
    </message>
    <message>
        <source>More than %1 ballots are bad, and the rest were not read.</source>
        <translation>Ошибочных позиций больше %1; остальные не прочитаны.</translation>
    </message>
    <message>
        <source>Ballot %1</source>
        <translation>Позиция № %1</translation>
    </message>
    <message>
        <source>Ballot %1 %2</source>
        <translation>Позиция %1 № %2</translation>
    </message>
</context>
<context>
    <name>BookFields</name>
    <message>
        <source>An object is expected.</source>
        <translation>Ожидается объект.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>«%1» должно быть текстом.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» должно быть списком.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» должно быть целым числом от %2 до %3.</translation>
    </message>
    <message>
        <source>“%1” must be “%2” or “%3”.</source>
        <translation>«%1» должно быть «%2» или «%3».</translation>
    </message>
    <message>
        <source>“%1” must be an object with the texts “ru” and “en”.</source>
        <translation>«%1» должно быть объектом с текстами «ru» и «en».</translation>
    </message>
    <message>
        <source>“%1” is not a variant.</source>
        <translation>«%1» — не разновидность шашек.</translation>
    </message>
</context>
<context>
    <name>BookReader</name>
    <message>
        <source>The file is larger than the limit of 128 MiB.</source>
        <translation>Файл больше предела в 128 МиБ.</translation>
    </message>
    <message>
        <source>Line %1 is not good JSON: %2.</source>
        <translation>В строке %1 ошибка JSON: %2.</translation>
    </message>
    <message>
        <source>This is not a book: “format” must be “shashki-book”.</source>
        <translation>Это не книга: «format» должно быть «shashki-book».</translation>
    </message>
    <message>
        <source>The book has no “version”.</source>
        <translation>В книге нет поля «version».</translation>
    </message>
    <message>
        <source>The book has version %1, which is newer than this program reads (%2).</source>
        <translation>У книги версия %1, а эта программа читает только версию %2.</translation>
    </message>
    <message>
        <source>“line” does not lead to this position.</source>
        <translation>«line» не приводит к этой позиции.</translation>
    </message>
    <message>
        <source>The position is in the book twice.</source>
        <translation>Позиция встречается в книге дважды.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>Ход %1 указан дважды.</translation>
    </message>
    <message>
        <source>%1 has more results than games.</source>
        <translation>У хода %1 результатов больше, чем партий.</translation>
    </message>
    <message>
        <source>Another lesson has the same “id”.</source>
        <translation>У другого урока такой же «id».</translation>
    </message>
    <message numerus="yes">
        <source>%n more entries are bad.</source>
        <translation>
            <numerusform>Ошибки есть ещё в %n записи.</numerusform>
            <numerusform>Ошибки есть ещё в %n записях.</numerusform>
            <numerusform>Ошибки есть ещё в %n записях.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than %1 entries are bad, and the rest were not read.</source>
        <translation>Ошибочных записей больше %1; остальные не прочитаны.</translation>
    </message>
</context>
<context>
    <name>BranchWords</name>
    <message>
        <source>Each move needs its score, such as “cd4+5”.</source>
        <translation>У каждого хода должна быть оценка, например «cd4+5».</translation>
    </message>
    <message>
        <source>It must begin with its ply, and follow a position of the ply before.</source>
        <translation>Запись должна начинаться с номера полухода и стоять после позиции предыдущего полухода.</translation>
    </message>
    <message>
        <source>A depth and at least one move are expected.</source>
        <translation>Нужны глубина и хотя бы один ход.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>Ход %1 указан дважды.</translation>
    </message>
</context>
</TS>
