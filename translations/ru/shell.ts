<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>shashki::MainWindow</name>
    <message>
        <source>Shashki</source>
        <translation>Шашки</translation>
    </message>
    <message>
        <source>A serious game is on. The other places open again when it is over.</source>
        <translation>Идёт серьёзная партия. Остальные разделы откроются, когда она закончится.</translation>
    </message>
    <message>
        <source>The latest changes cannot be saved in:

%1</source>
        <translation>Последние изменения не удаётся сохранить в:

%1</translation>
    </message>
    <message>
        <source>Quit and lose them</source>
        <translation>Выйти и потерять их</translation>
    </message>
    <message>
        <source>Backups of Shashki (*.%1)</source>
        <translation>Резервные копии программы (*.%1)</translation>
    </message>
    <message>
        <source>Back up all data</source>
        <translation>Резервная копия всех данных</translation>
    </message>
    <message>
        <source>No backup was made. %1</source>
        <translation>Резервная копия не создана. %1</translation>
    </message>
    <message>
        <source>The backup lacks the latest changes to %1.</source>
        <translation>В резервную копию не попали последние изменения в %1.</translation>
    </message>
    <message>
        <source>What was here before is in %1.</source>
        <translation>Прежние данные лежат в %1.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>Данные восстановлены из копии.</translation>
    </message>
    <message>
        <source>The backup was not restored. %1</source>
        <translation>Данные не восстановлены. %1</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Replace the games, players, progress and settings on this computer with those of %1? What is here now is first kept as a backup of its own.</source>
        <translation>Заменить партии, игроков, успехи и настройки этого компьютера данными из %1? Нынешние данные сначала будут сохранены в отдельную копию.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Welcome! Do you know the rules of Russian draughts?</source>
        <translation>Добро пожаловать! Вы знаете правила русских шашек?</translation>
    </message>
    <message>
        <source>No, teach me</source>
        <translation>Нет, научите</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>F11 brings the window back.</source>
        <translation>F11 вернёт обычное окно.</translation>
    </message>
    <message>
        <source>This file is homework, so it opens without its answers.</source>
        <translation>Это домашнее задание, поэтому оно открыто без ответов.</translation>
    </message>
    <message>
        <source>Open in Analyse</source>
        <translation>В анализ</translation>
    </message>
    <message>
        <source>Your games, players, progress, homework and settings are backed up in %1. Bases in other folders are not.</source>
        <translation>Партии, игроки, успехи, задания и настройки сохранены в %1. Базы из других папок в копию не входят.</translation>
    </message>
</context>
<context>
    <name>shashki::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Первая страница</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>shashki::ProfileMenu</name>
    <message>
        <source>Re&amp;move this player…</source>
        <translation>&amp;Удалить этого игрока…</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Добавить игрока…</translation>
    </message>
    <message>
        <source>&amp;Rename this player…</source>
        <translation>&amp;Переименовать этого игрока…</translation>
    </message>
    <message>
        <source>&amp;Player: %1</source>
        <translation>Игр&amp;ок: %1</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>Игр&amp;ок</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Переименование игрока</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Remove “%1”? This player&apos;s results and training progress will no longer be shown.</source>
        <translation>Удалить игрока «%1»? Его результаты и успехи в тренировках больше не будут показаны.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>shashki::ProfileNameDialog</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Это имя уже занято другим игроком.</translation>
    </message>
    <message>
        <source>Results and training progress are kept for each player.</source>
        <translation>У каждого игрока свои результаты и успехи в тренировках.</translation>
    </message>
</context>
<context>
    <name>shashki::WindowMenus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Партия</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>П&amp;равка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>E&amp;ngine</source>
        <translation>&amp;Движок</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Type a &amp;move</source>
        <translation>Ввести ход &amp;текстом</translation>
    </message>
    <message>
        <source>&amp;One-click moves</source>
        <translation>Ход &amp;одним щелчком</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Доска</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Орех</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнирная</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Сланец</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Оформление</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Нотация</translation>
    </message>
    <message>
        <source>Full: c3-d4</source>
        <translation>Полная: c3-d4</translation>
    </message>
    <message>
        <source>Short: cd4</source>
        <translation>Краткая: cd4</translation>
    </message>
    <message>
        <source>Ani&amp;mation</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленная</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Перевернуть доску</translation>
    </message>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Координаты</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to move</source>
        <translation>&amp;Как ходить</translation>
    </message>
    <message>
        <source>Click a piece and then a square, or drag it there. A piece in a red frame must capture.</source>
        <translation>Щёлкните по шашке, затем по полю, или перетащите её. Шашка в красной рамке обязана бить.</translation>
    </message>
    <message>
        <source>Enter a multiple capture hop by hop, or just by its last square. If several routes end there, the board asks which. Esc cancels.</source>
        <translation>Бой нескольких шашек вводите по шагам или сразу последним полем. Если туда ведёт несколько путей, доска спросит, каким бить. Esc — отмена.</translation>
    </message>
    <message>
        <source>How to move</source>
        <translation>Как ходить</translation>
    </message>
    <message>
        <source>&amp;About Shashki</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>About Shashki</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Print or save as PD&amp;F…</source>
        <translation>Печать или сохранение в PD&amp;F…</translation>
    </message>
    <message>
        <source>Endgame &amp;tables…</source>
        <translation>Эндшпильные &amp;базы…</translation>
    </message>
    <message>
        <source>&amp;First steps: learn the rules</source>
        <translation>&amp;Первые шаги: правила игры</translation>
    </message>
    <message>
        <source>Captures in &amp;PDN</source>
        <translation>Взятия в &amp;PDN</translation>
    </message>
    <message>
        <source>Standard: c3:e5</source>
        <translation>По стандарту: c3:e5</translation>
    </message>
    <message>
        <source>For programs that need it: c3xe5</source>
        <translation>Для программ, которым это нужно: c3xe5</translation>
    </message>
    <message>
        <source>While the computer thinks, you can enter your next move. It is played at once if it is legal.</source>
        <translation>Пока компьютер думает, можно указать свой следующий ход. Он будет сделан сразу, если окажется возможным.</translation>
    </message>
    <message>
        <source>Without a mouse: just type moves, such as cd4 ba5. Or press Enter for a cursor, move it with the arrow keys, and pick squares with Enter.</source>
        <translation>Без мыши: просто набирайте ходы, например cd4 ba5. Или включите курсор клавишей Enter, двигайте его стрелками и выбирайте поля клавишей Enter.</translation>
    </message>
    <message>
        <source>Back &amp;up all data…</source>
        <translation>Создать резервную копи&amp;ю…</translation>
    </message>
    <message>
        <source>Restore from a bac&amp;kup…</source>
        <translation>Восстановит&amp;ь из копии…</translation>
    </message>
    <message>
        <source>&amp;Only the board</source>
        <translation>&amp;Только доска</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Shashki %1: Russian and Brazilian draughts, and giveaway.

Free software under the MIT licence, built with Qt %2.</source>
        <translation>Шашки %1: русские и бразильские шашки, поддавки.

Свободная программа под лицензией MIT, собрана с Qt %2.</translation>
    </message>
</context>
</TS>
