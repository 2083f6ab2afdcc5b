<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>CatalogueWords</name>
    <message>
        <source>Search to find the rest</source>
        <translation>Остальные найдёт поиск</translation>
    </message>
    <message>
        <source>not in Brazilian events</source>
        <translation>не для бразильских шашек</translation>
    </message>
</context>
<context>
    <name>ExplorerWords</name>
    <message>
        <source>Starting position</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>Unnamed position</source>
        <translation>Позиция без названия</translation>
    </message>
    <message>
        <source>Opening the books…</source>
        <translation>Книги открываются…</translation>
    </message>
    <message>
        <source>In the book</source>
        <translation>Позиция есть в книге</translation>
    </message>
    <message>
        <source>Back in the book</source>
        <translation>Вы снова в книге</translation>
    </message>
    <message>
        <source>The book ends here</source>
        <translation>Здесь книга заканчивается</translation>
    </message>
    <message>
        <source>You left the book with %1</source>
        <translation>Вы вышли из книги ходом %1</translation>
    </message>
    <message>
        <source>This position is not in the book</source>
        <translation>Этой позиции нет в книге</translation>
    </message>
    <message>
        <source>Goal: win with White</source>
        <translation>Цель: выиграть белыми</translation>
    </message>
    <message>
        <source>Goal: win with Black</source>
        <translation>Цель: выиграть чёрными</translation>
    </message>
    <message>
        <source>Goal: draw with White</source>
        <translation>Цель: сделать ничью белыми</translation>
    </message>
    <message>
        <source>Goal: draw with Black</source>
        <translation>Цель: сделать ничью чёрными</translation>
    </message>
    <message>
        <source>Make a move, or paste a FEN (Ctrl+V)</source>
        <translation>Сделайте ход или вставьте FEN (Ctrl+V)</translation>
    </message>
    <message>
        <source>level</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>White should win</source>
        <translation>у белых выиграно</translation>
    </message>
    <message>
        <source>Black should win</source>
        <translation>у чёрных выиграно</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>у белых лучше</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>у чёрных лучше</translation>
    </message>
    <message>
        <source>easier for White</source>
        <translation>у белых приятнее</translation>
    </message>
    <message>
        <source>easier for Black</source>
        <translation>у чёрных приятнее</translation>
    </message>
</context>
<context>
    <name>MoveRowWords</name>
    <message>
        <source>Main line</source>
        <translation>Главный вариант</translation>
    </message>
</context>
<context>
    <name>shashki::BallotBox</name>
    <message>
        <source>The ballot table was not loaded. %1</source>
        <translation>Таблица жеребьёвки не загружена. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ballot(s) of the table could not be read. The list says why.</source>
        <translation>
            <numerusform>В таблице не удалось прочитать %n позицию. Причина указана в списке.</numerusform>
            <numerusform>В таблице не удалось прочитать %n позиции. Причины указаны в списке.</numerusform>
            <numerusform>В таблице не удалось прочитать %n позиций. Причины указаны в списке.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::BallotPage</name>
    <message>
        <source>Ballot number or name</source>
        <translation>Номер или название</translation>
    </message>
    <message>
        <source>Ballot table</source>
        <translation>Таблица жеребьёвки</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Чтение таблицы…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ballot(s) in %1</source>
        <translation>
            <numerusform>%Ln позиция в файле %1</numerusform>
            <numerusform>%Ln позиции в файле %1</numerusform>
            <numerusform>%Ln позиций в файле %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln official ballot(s); the edition is not known</source>
        <translation>
            <numerusform>%Ln позиция; редакция таблицы неизвестна</numerusform>
            <numerusform>%Ln позиции; редакция таблицы неизвестна</numerusform>
            <numerusform>%Ln позиций; редакция таблицы неизвестна</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: this table names no ballots for it.</source>
        <translation>%1: в этой таблице нет таких позиций.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln official ballot(s) that Brazilian events use</source>
        <translation>
            <numerusform>%Ln официальная позиция для бразильских шашек</numerusform>
            <numerusform>%Ln официальные позиции для бразильских шашек</numerusform>
            <numerusform>%Ln официальных позиций для бразильских шашек</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::BooksPanel</name>
    <message>
        <source>Search by name or moves</source>
        <translation>Поиск по названию или ходам</translation>
    </message>
    <message>
        <source>Search by name or theme</source>
        <translation>Поиск по названию или теме</translation>
    </message>
    <message>
        <source>Sections of the books</source>
        <translation>Разделы книг</translation>
    </message>
    <message>
        <source>Book moves</source>
        <translation>Книжные ходы</translation>
    </message>
    <message>
        <source>The engine is looking for moves…</source>
        <translation>Движок ищет ходы…</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Ходов нет</translation>
    </message>
    <message>
        <source>The named openings are those of Russian draughts.</source>
        <translation>Дебюты с названиями относятся к русским шашкам.</translation>
    </message>
    <message>
        <source>The lessons are in Russian draughts.</source>
        <translation>Уроки — по русским шашкам.</translation>
    </message>
</context>
<context>
    <name>shashki::BooksPlace</name>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Вставить не удалось. %1</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Теория</translation>
    </message>
    <message>
        <source>Import games as a book</source>
        <translation>Импорт партий в книгу</translation>
    </message>
    <message>
        <source>Draughts games (*.pdn *.PDN)</source>
        <translation>Шашечные партии (*.pdn *.PDN)</translation>
    </message>
    <message>
        <source>Load a book</source>
        <translation>Загрузка книги</translation>
    </message>
    <message>
        <source>Books (*.json)</source>
        <translation>Книги (*.json)</translation>
    </message>
    <message>
        <source>Load a ballot table</source>
        <translation>Загрузка таблицы жеребьёвки</translation>
    </message>
    <message>
        <source>Ballot tables (*.pdn *.PDN *.txt *.fen)</source>
        <translation>Таблицы жеребьёвки (*.pdn *.PDN *.txt *.fen)</translation>
    </message>
    <message>
        <source>&amp;Starting position</source>
        <translation>&amp;Начальная позиция</translation>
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
        <source>&amp;Analyse the line</source>
        <translation>&amp;Анализировать вариант</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>В анализ</translation>
    </message>
    <message>
        <source>&amp;Drill the line</source>
        <translation>&amp;Отработать вариант</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>&amp;Import games as a book…</source>
        <translation>И&amp;мпортировать партии в книгу…</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Импорт партий…</translation>
    </message>
    <message>
        <source>&amp;Load a book…</source>
        <translation>&amp;Загрузить книгу…</translation>
    </message>
    <message>
        <source>Put &amp;your book away</source>
        <translation>&amp;Убрать свою книгу</translation>
    </message>
    <message>
        <source>&amp;Random ballot</source>
        <translation>&amp;Бросить жребий</translation>
    </message>
    <message>
        <source>Load a &amp;ballot table…</source>
        <translation>Загрузить таблицу &amp;жеребьёвки…</translation>
    </message>
    <message>
        <source>Put the ballot &amp;table away</source>
        <translation>Убрать &amp;таблицу жеребьёвки</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;Copy the position (FEN)</source>
        <translation>&amp;Копировать позицию (FEN)</translation>
    </message>
    <message>
        <source>&amp;Paste a position or moves</source>
        <translation>&amp;Вставить позицию или ходы</translation>
    </message>
    <message>
        <source>&amp;Search the list</source>
        <translation>&amp;Искать в списке</translation>
    </message>
    <message>
        <source>&amp;Play the line back</source>
        <translation>&amp;Воспроизвести вариант</translation>
    </message>
    <message>
        <source>Up the list</source>
        <translation>Вверх по списку</translation>
    </message>
    <message>
        <source>Down the list</source>
        <translation>Вниз по списку</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Окончания</translation>
    </message>
    <message>
        <source>Ballots</source>
        <translation>Жеребьёвка</translation>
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
        <source>D&amp;eepen from here</source>
        <translation>У&amp;глубить отсюда</translation>
    </message>
    <message>
        <source>Deepen</source>
        <translation>Углубить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Play the selected move&apos;s line &amp;through</source>
        <translation>Показать вариант выбранного &amp;хода</translation>
    </message>
    <message>
        <source>Show the opening&apos;s t&amp;rap</source>
        <translation>Показать &amp;ловушку дебюта</translation>
    </message>
</context>
<context>
    <name>shashki::CataloguePage</name>
    <message>
        <source>Nothing fits the search.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Результаты поиска</translation>
    </message>
</context>
<context>
    <name>shashki::OwnBookBar</name>
    <message>
        <source>Your own book</source>
        <translation>Ваша книга</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Чтение книги…</translation>
    </message>
    <message>
        <source>No book of your own</source>
        <translation>Своей книги нет</translation>
    </message>
    <message>
        <source>Your book: %1</source>
        <translation>Ваша книга: %1</translation>
    </message>
    <message>
        <source>Deepening your book…</source>
        <translation>Ваша книга углубляется…</translation>
    </message>
</context>
<context>
    <name>shashki::PositionNotes</name>
    <message>
        <source>The trap: %1?</source>
        <translation>Ловушка: %1?</translation>
    </message>
</context>
</TS>
