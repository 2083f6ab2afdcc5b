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
        <source>The FEN tag is not valid. %1</source>
        <translation>Ошибка в теге FEN. %1</translation>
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
    <message>
        <source>Move %1 is numbered %2.</source>
        <translation>У хода %1 стоит номер %2.</translation>
    </message>
    <message>
        <source>Move %1 is missing, or the moves are numbered wrongly.</source>
        <translation>Пропущен ход %1 или сбита нумерация.</translation>
    </message>
    <message>
        <source>Moves %1 to %2 are missing, or the moves are numbered wrongly.</source>
        <translation>Пропущены ходы с %1 по %2 или сбита нумерация.</translation>
    </message>
    <message>
        <source>The game has two different FEN tags or starting positions.</source>
        <translation>В партии два разных тега FEN или две начальные позиции.</translation>
    </message>
    <message>
        <source>“%1” in the list of pieces is not understood.</source>
        <translation>В списке шашек непонятно «%1».</translation>
    </message>
    <message>
        <source>The position lists the pieces of one side only: %1</source>
        <translation>В позиции перечислены шашки только одной стороны: %1</translation>
    </message>
    <message>
        <source>“%1” is a null move, which cannot be played.</source>
        <translation>«%1» — пропуск хода, так играть нельзя.</translation>
    </message>
    <message>
        <source>A new position is set up between two moves.</source>
        <translation>Между двумя ходами задана новая позиция.</translation>
    </message>
    <message>
        <source>%1 The rest of the variation %2 is kept as a comment.</source>
        <translation>%1 Остаток варианта %2 сохранён как комментарий.</translation>
    </message>
    <message>
        <source>%1 The rest of the game is kept as a comment.</source>
        <translation>%1 Остаток партии сохранён как комментарий.</translation>
    </message>
    <message>
        <source>%1 is taken as part of a remark, not as a move of the game.</source>
        <translation>%1 считается частью примечания, а не ходом партии.</translation>
    </message>
    <message>
        <source>%1 stands in a remark with no number, and is taken as a move of the game.</source>
        <translation>%1 стоит в примечании без номера и считается ходом партии.</translation>
    </message>
    <message>
        <source>Words beside the position are not understood, and are kept as text: %1</source>
        <translation>Слова рядом с позицией не поняты и сохранены как текст: %1</translation>
    </message>
    <message>
        <source>It is not clear which pieces “%1” refers to. Check the kings.</source>
        <translation>Неясно, к каким шашкам относится «%1». Проверьте дамки.</translation>
    </message>
    <message>
        <source>It is not clear whose move it is. Check the side to move.</source>
        <translation>Неясно, чей ход. Проверьте очередь хода.</translation>
    </message>
    <message>
        <source>The position counts %1 for a side, but lists %2.</source>
        <translation>Число шашек не сходится: указано %1, перечислено %2.</translation>
    </message>
    <message>
        <source>The text above the moves names squares, but is not taken as their starting position: %1</source>
        <translation>В тексте над ходами названы поля, но начальной позицией он не считается: %1</translation>
    </message>
    <message>
        <source>There are more than %1 warnings; the rest are left out.</source>
        <translation>Предупреждений больше %1; остальные не показаны.</translation>
    </message>
    <message>
        <source>Game %1, line %2. Warning: %3</source>
        <translation>Партия %1, строка %2. Предупреждение: %3</translation>
    </message>
    <message>
        <source>%1 is in %2, which this system cannot decode.</source>
        <translation>Файл %1 записан в кодировке %2, которую эта система не читает.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>Ещё предупреждений: %1.</translation>
    </message>
    <message>
        <source>This is not a variant that Shashki plays but another game: %1.</source>
        <translation>В эту игру программа не играет: %1.</translation>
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
        <source>Brazilian giveaway</source>
        <translation>бразильские поддавки</translation>
    </message>
</context>
</TS>
