<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>ResultName</name>
    <message>
        <source>White won</source>
        <translation>Победа белых</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Победа чёрных</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>Поражение обоим</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Без результата</translation>
    </message>
</context>
<context>
    <name>shashki::BatchReview</name>
    <message>
        <source>The review of the games has stopped. %1</source>
        <translation>Разбор партий остановлен. %1</translation>
    </message>
    <message numerus="yes">
        <source>The review of %Ln game(s) is finished.</source>
        <translation>
            <numerusform>Разбор %Ln партии закончен.</numerusform>
            <numerusform>Разбор %Ln партий закончен.</numerusform>
            <numerusform>Разбор %Ln партий закончен.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::CollectionBrowser</name>
    <message numerus="yes">
        <source>%n game(s) could not be read</source>
        <translation>
            <numerusform>Не удалось прочитать %n партию</numerusform>
            <numerusform>Не удалось прочитать %n партии</numerusform>
            <numerusform>Не удалось прочитать %n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Здесь пока нет партий.</translation>
    </message>
    <message>
        <source>No game fits.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message>
        <source>With this position</source>
        <translation>С этой позицией</translation>
    </message>
    <message>
        <source>Only the games that reach the position on the board</source>
        <translation>Только партии, в которых встретилась позиция на доске</translation>
    </message>
    <message>
        <source>The file has not been read yet, or is out of reach.</source>
        <translation>Файл ещё не прочитан или недоступен.</translation>
    </message>
</context>
<context>
    <name>shashki::CollectionController</name>
    <message>
        <source>Nothing was deleted. %1</source>
        <translation>Ничего не удалено. %1</translation>
    </message>
    <message>
        <source>Exporting into %1 would wipe out its other games. Choose another file.</source>
        <translation>Экспорт в %1 стёр бы остальные партии этого файла. Выберите другой файл.</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Ничего не скопировано. %1</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>В «%1» скопирована %Ln партия.</numerusform>
            <numerusform>В «%1» скопированы %Ln партии.</numerusform>
            <numerusform>В «%1» скопировано %Ln партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln double(s).</source>
        <translation>
            <numerusform>Пропущен %Ln повтор.</numerusform>
            <numerusform>Пропущены %Ln повтора.</numerusform>
            <numerusform>Пропущено %Ln повторов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>В «%1» записана %Ln партия.</numerusform>
            <numerusform>В «%1» записаны %Ln партии.</numerusform>
            <numerusform>В «%1» записано %Ln партий.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::CollectionPanel</name>
    <message>
        <source>No games are open</source>
        <translation>Партии не открыты</translation>
    </message>
    <message>
        <source>Open a PDN file, or drop one on this window.</source>
        <translation>Откройте файл PDN или перетащите его в это окно.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Read in another encoding</source>
        <translation>Прочитать в другой кодировке</translation>
    </message>
    <message>
        <source>Open another base</source>
        <translation>Открыть ещё базу</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Базы</translation>
    </message>
    <message>
        <source>The selected games, or all that are listed</source>
        <translation>Выделенные партии или весь список</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Reviewed %L1 of %L2</source>
        <translation>Разобрано %L1 из %L2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Search all open bases together</source>
        <translation>Искать во всех открытых базах сразу</translation>
    </message>
</context>
<context>
    <name>shashki::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Другие фильтры</translation>
    </message>
    <message>
        <source>The player&apos;s colour</source>
        <translation>Цвет игрока</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Любым цветом</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Белыми</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Чёрными</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой исход</translation>
    </message>
    <message>
        <source>Drop the search by structure</source>
        <translation>Снять поиск по структуре</translation>
    </message>
    <message>
        <source>Date from</source>
        <translation>Дата с</translation>
    </message>
    <message>
        <source>Date to</source>
        <translation>Дата по</translation>
    </message>
    <message>
        <source>Search by structure or material…</source>
        <translation>Поиск по структуре или материалу…</translation>
    </message>
    <message>
        <source>Only games with errors in their text</source>
        <translation>Только партии с ошибками записи</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Любые правила</translation>
    </message>
</context>
<context>
    <name>shashki::GameDetailsDialog</name>
    <message>
        <source>Game details</source>
        <translation>Сведения о партии</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>&amp;Белые</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>&amp;Чёрные</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Турнир</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Место</translation>
    </message>
    <message>
        <source>R&amp;ound</source>
        <translation>Т&amp;ур</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>&amp;Дата</translation>
    </message>
    <message>
        <source>&amp;Result</source>
        <translation>&amp;Результат</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>&amp;Add to</source>
        <translation>Добавить &amp;в</translation>
    </message>
    <message>
        <source>%1, day and month unknown</source>
        <translation>%1, день и месяц неизвестны</translation>
    </message>
    <message>
        <source>%1, day unknown</source>
        <translation>%1, день неизвестен</translation>
    </message>
    <message>
        <source>A year, or a date such as 25.12.1983</source>
        <translation>Год или дата, например 25.12.1983</translation>
    </message>
    <message>
        <source>Openi&amp;ng</source>
        <translation>Деб&amp;ют</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>shashki::GameFiles</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Мои партии</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as a new game…</source>
        <translation>Сохранить &amp;как новую партию…</translation>
    </message>
    <message>
        <source>Game &amp;details…</source>
        <translation>С&amp;ведения о партии…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>The game is still being saved. Try again in a moment.</source>
        <translation>Партия ещё сохраняется. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>The game is saved in “%1”.</source>
        <translation>Партия сохранена в «%1».</translation>
    </message>
    <message>
        <source>The game “%1”</source>
        <translation>Партия «%1»</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved in any file.</source>
        <translation>%1 изменена и не сохранена ни в одном файле.</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved in “%2”.</source>
        <translation>%1 изменена, и изменения не сохранены в «%2».</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>Партия не сохранена. %1</translation>
    </message>
    <message>
        <source>The game is not opened, as it could not be saved in full notation. %1</source>
        <translation>Партия не открыта: её нельзя было бы сохранить в полной нотации. %1</translation>
    </message>
    <message>
        <source>The game can be opened up to there, with the rest of its text as a comment.</source>
        <translation>Партию можно открыть до этого места; остальной текст станет комментарием.</translation>
    </message>
    <message>
        <source>Open up to there</source>
        <translation>Открыть до этого места</translation>
    </message>
    <message>
        <source>The game on the board</source>
        <translation>Партия на доске</translation>
    </message>
</context>
<context>
    <name>shashki::GameListModel</name>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>База</translation>
    </message>
</context>
<context>
    <name>shashki::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>shashki::ListCommands</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Скопировать в</translation>
    </message>
    <message>
        <source>Merge into one tree</source>
        <translation>Объединить в одно дерево</translation>
    </message>
    <message>
        <source>Merge into the game on the board</source>
        <translation>Добавить в партию на доске</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Разобрать…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export for lidraughts…</source>
        <translation>Экспорт для lidraughts…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>At most %L1 games can be merged. Select some, or narrow the search.</source>
        <translation>Объединить можно не больше %L1 партий. Выделите нужные или сузьте поиск.</translation>
    </message>
    <message numerus="yes">
        <source>Tree of %Ln game(s)</source>
        <translation>
            <numerusform>Дерево из %Ln партии</numerusform>
            <numerusform>Дерево из %Ln партий</numerusform>
            <numerusform>Дерево из %Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>The games were not merged. %1</source>
        <translation>Партии не объединены. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out, for starting from another position or being unreadable.</source>
        <translation>
            <numerusform>Пропущена %Ln партия: другая начальная позиция или ошибка записи.</numerusform>
            <numerusform>Пропущены %Ln партии: другая начальная позиция или ошибка записи.</numerusform>
            <numerusform>Пропущено %Ln партий: другая начальная позиция или ошибка записи.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and write the notes into %1? Your own notes stay.</source>
        <translation>
            <numerusform>Разобрать %Ln партию и записать примечания в %1? Ваши примечания останутся.</numerusform>
            <numerusform>Разобрать %Ln партии и записать примечания в %1? Ваши примечания останутся.</numerusform>
            <numerusform>Разобрать %Ln партий и записать примечания в %1? Ваши примечания останутся.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from %1? This cannot be undone.</source>
        <translation>
            <numerusform>Удалить %Ln партию из %1? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партии из %1? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партий из %1? Отменить это нельзя.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>shashki::MovesView</name>
    <message>
        <source>Clearly worse than the best move</source>
        <translation>Заметно хуже лучшего хода</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln партия</numerusform>
            <numerusform>%Ln партии</numerusform>
            <numerusform>%Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>only move</source>
        <translation>единственный</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>движок</translation>
    </message>
    <message>
        <source>The engine&apos;s move, not the book&apos;s</source>
        <translation>Ход движка, а не из книги</translation>
    </message>
    <message>
        <source>The only move that holds</source>
        <translation>Единственный ход, который держит позицию</translation>
    </message>
</context>
<context>
    <name>shashki::RecentFiles</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
</context>
</TS>
