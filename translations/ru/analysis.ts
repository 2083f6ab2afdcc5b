<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>GameWords</name>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Has changes that are not saved</source>
        <translation>Есть несохранённые изменения</translation>
    </message>
</context>
<context>
    <name>shashki::AnalysisPanel</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дерево</translation>
    </message>
</context>
<context>
    <name>shashki::AnalysisPlace</name>
    <message>
        <source>Another window left unsaved analysis too. It comes back in a second window, or at the next start once this one is saved.</source>
        <translation>От другого окна тоже остался несохранённый анализ. Он откроется во втором окне или при следующем запуске, когда вы сохраните этот.</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Вставить не удалось. %1</translation>
    </message>
    <message>
        <source>Only the first game was pasted. Open the text as a file to see them all.</source>
        <translation>Вставлена только первая партия. Чтобы увидеть все, откройте текст как файл.</translation>
    </message>
    <message>
        <source>The review found no mistakes by White.</source>
        <translation>Разбор не нашёл у белых ошибок.</translation>
    </message>
    <message>
        <source>The review found no mistakes by Black.</source>
        <translation>Разбор не нашёл у чёрных ошибок.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>&amp;New analysis</source>
        <translation>&amp;Новый анализ</translation>
    </message>
    <message>
        <source>Set &amp;up a position…</source>
        <translation>&amp;Расставить позицию…</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Расставить</translation>
    </message>
    <message>
        <source>&amp;Play from here…</source>
        <translation>&amp;Играть с этой позиции…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Ра&amp;зобрать партию</translation>
    </message>
    <message>
        <source>Re&amp;try my mistakes</source>
        <translation>Найти лучшие ходы вместо моих о&amp;шибок</translation>
    </message>
    <message>
        <source>Save as e&amp;xercise…</source>
        <translation>Сохранить как за&amp;дание…</translation>
    </message>
    <message>
        <source>&amp;Copy the position (FEN)</source>
        <translation>&amp;Копировать позицию (FEN)</translation>
    </message>
    <message>
        <source>Copy the &amp;game (PDN)</source>
        <translation>Копировать &amp;партию (PDN)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>В&amp;ставить</translation>
    </message>
    <message>
        <source>An exercise needs a solution. Enter its moves, go back to the position where it begins, and save it then.</source>
        <translation>Заданию нужно решение. Введите его ходы, вернитесь к позиции, с которой оно начинается, и сохраните.</translation>
    </message>
    <message>
        <source>The position cannot be opened. %1</source>
        <translation>Не удалось открыть позицию. %1</translation>
    </message>
    <message>
        <source>Copy the game for &amp;lidraughts</source>
        <translation>Копировать партию для &amp;lidraughts</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>&amp;Закрыть вкладку</translation>
    </message>
    <message>
        <source>Close the other saved tabs</source>
        <translation>Закрыть другие сохранённые вкладки</translation>
    </message>
    <message>
        <source>Dri&amp;ll this</source>
        <translation>Отра&amp;ботать</translation>
    </message>
    <message>
        <source>C&amp;heck the solution…</source>
        <translation>Проверить ре&amp;шение…</translation>
    </message>
    <message>
        <source>&amp;Find games</source>
        <translation>&amp;Найти партии</translation>
    </message>
    <message>
        <source>Search by s&amp;tructure…</source>
        <translation>Поиск по с&amp;труктуре…</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Предыдущая вкладка</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Следующая вкладка</translation>
    </message>
    <message>
        <source>Open games</source>
        <translation>Открытые партии</translation>
    </message>
</context>
<context>
    <name>shashki::MovesCard</name>
    <message>
        <source>Moves of the book and the bases</source>
        <translation>Ходы из книги и баз</translation>
    </message>
    <message>
        <source>Neither the book nor a listed game goes on from here</source>
        <translation>Ни в книге, ни в отобранных партиях продолжений нет</translation>
    </message>
    <message>
        <source>Book and bases</source>
        <translation>Книга и базы</translation>
    </message>
</context>
</TS>
