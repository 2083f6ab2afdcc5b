<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>PdnWords</name>
    <message>
        <source>This text is not a position, a game or a line of moves.</source>
        <translation>Этот текст — не позиция, не партия и не ходы.</translation>
    </message>
    <message>
        <source>White&apos;s move %1: %2</source>
        <translation>%1-й ход белых. %2</translation>
    </message>
    <message>
        <source>Black&apos;s move %1: %2</source>
        <translation>%1-й ход чёрных. %2</translation>
    </message>
    <message>
        <source>This text has neither tags nor moves.</source>
        <translation>В этом тексте нет ни тегов, ни ходов.</translation>
    </message>
    <message>
        <source>The game is longer than the limit of %1 MiB.</source>
        <translation>Партия длиннее предела в %1 МиБ.</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of %1.</source>
        <translation>Вложенность вариантов превышает предел: %1.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. The file is damaged, or is in another encoding.</source>
        <translation>Эта строка не в UTF-8. Файл повреждён или записан в другой кодировке.</translation>
    </message>
    <message>
        <source>The tag is not closed: %1</source>
        <translation>Тег не закрыт: %1</translation>
    </message>
    <message>
        <source>The game has two different FEN tags.</source>
        <translation>В партии два разных тега FEN.</translation>
    </message>
    <message>
        <source>The FEN tag is not valid. %1</source>
        <translation>Ошибка в теге FEN. %1</translation>
    </message>
    <message>
        <source>This is not Russian draughts but another game: %1.</source>
        <translation>Это не русские шашки, а другая игра: %1.</translation>
    </message>
    <message>
        <source>A comment is opened with { and never closed.</source>
        <translation>Комментарий открыт скобкой { и не закрыт.</translation>
    </message>
    <message>
        <source>A variation is opened with ( and never closed.</source>
        <translation>Вариант открыт скобкой ( и не закрыт.</translation>
    </message>
    <message>
        <source>There is a ) with no variation to close.</source>
        <translation>Скобка ) не закрывает никакого варианта.</translation>
    </message>
    <message>
        <source>A variation begins with no move before it.</source>
        <translation>Перед вариантом нет хода.</translation>
    </message>
    <message>
        <source>The Result tag says %1, but the moves end with %2.</source>
        <translation>В теге Result указано %1, а после ходов стоит %2.</translation>
    </message>
    <message>
        <source>Game %1, line %2. %3</source>
        <translation>Партия %1, строка %2. %3</translation>
    </message>
    <message>
        <source>Most of these games are illegal in Russian draughts. They may have been played by other rules.</source>
        <translation>Большинство этих партий невозможны в русских шашках. Вероятно, они сыграны по другим правилам.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 GiB.</source>
        <translation>Файл %1 больше предела в %2 ГиБ.</translation>
    </message>
    <message>
        <source>%1 is in %2, which this build of Qt cannot decode.</source>
        <translation>Файл %1 записан в кодировке %2, которую эта сборка Qt не поддерживает.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>Another program is writing %1. Try again in a moment.</source>
        <translation>Другая программа записывает %1. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>Reading %1 was cancelled.</source>
        <translation>Чтение %1 отменено.</translation>
    </message>
    <message>
        <source>%1 would grow past the limit of %2 GiB.</source>
        <translation>Файл %1 превысил бы предел в %2 ГиБ.</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>international draughts</source>
        <translation>международные шашки</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>шахматы</translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation>английские шашки</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>итальянские шашки</translation>
    </message>
    <message>
        <source>pool checkers</source>
        <translation>пул чекерс</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>испанские шашки</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>бразильские шашки</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>канадские шашки</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>португальские шашки</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>чешские шашки</translation>
    </message>
    <message>
        <source>Turkish draughts</source>
        <translation>турецкие шашки</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>тайские шашки</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>фризские шашки</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>шашки Спанцирети</translation>
    </message>
    <message>
        <source>giveaway</source>
        <translation>поддавки</translation>
    </message>
</context>
</TS>
