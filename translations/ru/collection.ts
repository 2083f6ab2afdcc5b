<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open games</source>
        <translation>Открыть партии</translation>
    </message>
    <message>
        <source>Add the game to a file</source>
        <translation>Добавить партию в файл</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Экспорт партий</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn *.PDN)</source>
        <translation>Шашечные партии (*.pdn *.PDN)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Shashki</source>
        <translation>Шашки</translation>
    </message>
</context>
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
    <name>shashki::CollectionBrowser</name>
    <message>
        <source>Reverse the order</source>
        <translation>Обратный порядок</translation>
    </message>
    <message>
        <source>Delete the selected games…</source>
        <translation>Удалить выбранные партии…</translation>
    </message>
    <message>
        <source>Games with the position on the board</source>
        <translation>Партии с позицией на доске</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>По номеру</translation>
    </message>
    <message>
        <source>By White</source>
        <translation>По белым</translation>
    </message>
    <message>
        <source>By Black</source>
        <translation>По чёрным</translation>
    </message>
    <message>
        <source>By result</source>
        <translation>По результату</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>По дате</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>По турниру</translation>
    </message>
    <message>
        <source>By opening</source>
        <translation>По дебюту</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>По длине</translation>
    </message>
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
        <source>Export the selected games…</source>
        <translation>Экспортировать выбранные партии…</translation>
    </message>
    <message>
        <source>Export the listed games…</source>
        <translation>Экспортировать партии из списка…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from “%1”? This cannot be undone.</source>
        <translation>
            <numerusform>Удалить %Ln партию из «%1»? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партии из «%1»? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партий из «%1»? Отменить это нельзя.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Moves played in this position</source>
        <translation>Ходы, сыгранные в этой позиции</translation>
    </message>
    <message>
        <source>No game goes on from here</source>
        <translation>Партий с продолжением нет</translation>
    </message>
    <message>
        <source>Export for lidraughts…</source>
        <translation>Экспорт для lidraughts…</translation>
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
        <source>Collection</source>
        <translation>Сборник</translation>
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
        <source>From year or date</source>
        <translation>С года или даты</translation>
    </message>
    <message>
        <source>To year or date</source>
        <translation>По год или дату</translation>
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
        <source>Only unreadable games</source>
        <translation>Только непрочитанные партии</translation>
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
    <message numerus="yes">
        <source>Exported %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>В «%1» записана %Ln партия.</numerusform>
            <numerusform>В «%1» записаны %Ln партии.</numerusform>
            <numerusform>В «%1» записано %Ln партий.</numerusform>
        </translation>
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
        <source>The game in analysis</source>
        <translation>Партия в анализе</translation>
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
</context>
<context>
    <name>shashki::GameListView</name>
    <message>
        <source>Unnamed game</source>
        <translation>Партия без названия</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>Есть предупреждения</translation>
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
</context>
<context>
    <name>shashki::RecentFiles</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
</context>
</TS>
