<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BookMenu</name>
    <message>
        <source>Opening &amp;book</source>
        <translation>Дебютная &amp;книга</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>The main line</source>
        <translation>Главный вариант</translation>
    </message>
    <message>
        <source>Varied sound moves</source>
        <translation>Разные надёжные ходы</translation>
    </message>
    <message>
        <source>The rarest sound move</source>
        <translation>Самый редкий надёжный ход</translation>
    </message>
    <message>
        <source>Play from my own book</source>
        <translation>Играть по моей книге</translation>
    </message>
</context>
<context>
    <name>GameCaptions</name>
    <message>
        <source>The match is over</source>
        <translation>Микроматч окончен</translation>
    </message>
    <message>
        <source>Match, game %1 of 2</source>
        <translation>Микроматч, партия %1 из 2</translation>
    </message>
    <message numerus="yes">
        <source>White gives odds of %n man(men)</source>
        <translation>
            <numerusform>Белые дают фору в %n шашку</numerusform>
            <numerusform>Белые дают фору в %n шашки</numerusform>
            <numerusform>Белые дают фору в %n шашек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black gives odds of %n man(men)</source>
        <translation>
            <numerusform>Чёрные дают фору в %n шашку</numerusform>
            <numerusform>Чёрные дают фору в %n шашки</numerusform>
            <numerusform>Чёрные дают фору в %n шашек</numerusform>
        </translation>
    </message>
    <message>
        <source>A serious game, with no help</source>
        <translation>Серьёзная партия, без помощи</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>Тренер следит за игрой</translation>
    </message>
    <message>
        <source>You are ready for level %1.</source>
        <translation>Пора попробовать уровень %1.</translation>
    </message>
    <message>
        <source>Level %1 may suit you better for now.</source>
        <translation>Пока вам, возможно, больше подойдёт уровень %1.</translation>
    </message>
    <message>
        <source>Counted as a game with help.</source>
        <translation>Засчитана как партия с подсказками.</translation>
    </message>
    <message>
        <source>At level %1 so far: %2 won, %3 drawn, %4 lost.</source>
        <translation>На уровне %1 побед: %2, ничьих: %3, поражений: %4.</translation>
    </message>
    <message>
        <source>Time control: %1</source>
        <translation>Контроль: %1</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Вы выиграли</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Компьютер выиграл</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Победа белых</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Победа чёрных</translation>
    </message>
    <message>
        <source>White resigned.</source>
        <translation>Белые сдались.</translation>
    </message>
    <message>
        <source>Black resigned.</source>
        <translation>Чёрные сдались.</translation>
    </message>
    <message>
        <source>White ran out of time.</source>
        <translation>У белых истекло время.</translation>
    </message>
    <message>
        <source>Black ran out of time.</source>
        <translation>У чёрных истекло время.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Соперники согласились на ничью.</translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless there is a forced win.</source>
        <translation>
            <numerusform>Через %n ход — ничья, если нет форсированного выигрыша.</numerusform>
            <numerusform>Через %n хода — ничья, если нет форсированного выигрыша.</numerusform>
            <numerusform>Через %n ходов — ничья, если нет форсированного выигрыша.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless a man moves or a piece is taken.</source>
        <translation>
            <numerusform>Через %n ход — ничья, если не будет хода простой или боя.</numerusform>
            <numerusform>Через %n хода — ничья, если не будет хода простой или боя.</numerusform>
            <numerusform>Через %n ходов — ничья, если не будет хода простой или боя.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless a piece is taken or crowned.</source>
        <translation>
            <numerusform>Через %n ход — ничья, если не будет боя или новой дамки.</numerusform>
            <numerusform>Через %n хода — ничья, если не будет боя или новой дамки.</numerusform>
            <numerusform>Через %n ходов — ничья, если не будет боя или новой дамки.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw in %n move(s), unless the lone king is caught.</source>
        <translation>
            <numerusform>Через %n ход — ничья, если одинокая дамка не будет поймана.</numerusform>
            <numerusform>Через %n хода — ничья, если одинокая дамка не будет поймана.</numerusform>
            <numerusform>Через %n ходов — ничья, если одинокая дамка не будет поймана.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position has stood twice; a third time draws.</source>
        <translation>Позиция возникла дважды; на третий раз — ничья.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Компьютер думает…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>You offered a draw…</source>
        <translation>Вы предложили ничью…</translation>
    </message>
    <message>
        <source>The computer declines the draw.</source>
        <translation>Компьютер отказывается от ничьей.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Идёт поиск подсказки…</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>Click or drag a piece.</source>
        <translation>Щёлкните по шашке или перетащите её.</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Партия начинается.</translation>
    </message>
    <message>
        <source>Black played %1.</source>
        <translation>Чёрные сыграли %1.</translation>
    </message>
    <message>
        <source>White played %1.</source>
        <translation>Белые сыграли %1.</translation>
    </message>
    <message>
        <source>%1 s a move</source>
        <translation>%1 с на ход</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Уровень %1 · %2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>This is an earlier position. Click the board to return.</source>
        <translation>Это одна из прошлых позиций. Щёлкните по доске, чтобы вернуться.</translation>
    </message>
    <message>
        <source>Coach: %1 loses</source>
        <translation>Тренер: %1 проигрывает</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Последует %1.</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
</context>
<context>
    <name>shashki::ClockChooser</name>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 min, and %2 s more after each move</source>
        <translation>%1 мин и ещё %2 с после каждого хода</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Другой</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>%1: minutes for the game</source>
        <translation>%1: минут на партию</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> с на ход</translation>
    </message>
    <message>
        <source>%1: seconds added after a move</source>
        <translation>%1: добавка за ход в секундах</translation>
    </message>
</context>
<context>
    <name>shashki::GameLauncher</name>
    <message>
        <source>This resigns the serious game in progress.</source>
        <translation>В текущей серьёзной партии будет засчитано поражение.</translation>
    </message>
</context>
<context>
    <name>shashki::NewGameDialog</name>
    <message>
        <source>Against the computer</source>
        <translation>С компьютером</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Наблюдать</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартные</translation>
    </message>
    <message>
        <source>Five-move rules count even in a won ending</source>
        <translation>Счёт пяти ходов и в выигранной позиции</translation>
    </message>
    <message>
        <source>By repetition only</source>
        <translation>Только повторение позиции</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила игры</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Контроль</translation>
    </message>
    <message>
        <source>Draw rules</source>
        <translation>Правила ничьей</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Hints and take-backs when you ask for them</source>
        <translation>Подсказки и возврат хода по вашей просьбе</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Also a warning just after a losing move</source>
        <translation>Ещё и предупреждение сразу после проигрывающего хода</translation>
    </message>
    <message>
        <source>Serious game</source>
        <translation>Серьёзная партия</translation>
    </message>
    <message>
        <source>No hints, take-backs or analysis until it is over</source>
        <translation>Без подсказок, возврата ходов и анализа до конца партии</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Add players in the Player menu</source>
        <translation>Игроков добавляют в меню «Игрок»</translation>
    </message>
    <message>
        <source>%1: no name</source>
        <translation>%1: без имени</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Правила</translation>
    </message>
</context>
<context>
    <name>shashki::PlayPlace</name>
    <message>
        <source>&amp;Copy the position</source>
        <translation>&amp;Копировать позицию</translation>
    </message>
    <message>
        <source>Play from a &amp;pasted position…</source>
        <translation>Играть с позиции из &amp;буфера…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Play the su&amp;ggested level</source>
        <translation>Сыграть на рекомендуемом &amp;уровне</translation>
    </message>
    <message>
        <source>Res&amp;ults by level…</source>
        <translation>&amp;Результаты по уровням…</translation>
    </message>
    <message>
        <source>Play level %1</source>
        <translation>На уровень %1</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая партия…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>Сыграть &amp;ещё</translation>
    </message>
    <message>
        <source>&amp;Second game</source>
        <translation>&amp;Вторая партия</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Предложить ни&amp;чью</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Сдаться</translation>
    </message>
    <message>
        <source>Ana&amp;lyse the game</source>
        <translation>Ана&amp;лизировать партию</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Ра&amp;зобрать партию</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Ход &amp;назад</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть ход</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>&amp;Ходить сейчас</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>Play &amp;on</source>
        <translation>&amp;Играть дальше</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <translation>&amp;Показать</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>shashki::PlayerGames</name>
    <message>
        <source>The game that was in progress goes into “My games”.</source>
        <translation>Недоигранная партия отправлена в «Мои партии».</translation>
    </message>
</context>
<context>
    <name>shashki::ResultsDialog</name>
    <message>
        <source>Results by level</source>
        <translation>Результаты по уровням</translation>
    </message>
    <message>
        <source>Suggested next: %1</source>
        <translation>Рекомендуется: %1</translation>
    </message>
    <message>
        <source>No game against a level has been finished yet.</source>
        <translation>Пока нет ни одной зачётной партии.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С подсказками</translation>
    </message>
    <message>
        <source>Only games without odds count, from the usual start or a tournament opening. A hint, a take-back or a coach&apos;s warning makes it a game with help.</source>
        <translation>В зачёт идут партии без форы, с начальной позиции или по жеребьёвке. После подсказки, возврата хода или замечания тренера партия считается сыгранной с подсказками.</translation>
    </message>
    <message>
        <source>%1 won, %2 drawn, %3 lost</source>
        <translation>побед %1, ничьих %2, поражений %3</translation>
    </message>
</context>
<context>
    <name>shashki::StartChooser</name>
    <message>
        <source>Two games, colours swapped</source>
        <translation>Две партии со сменой цвета</translation>
    </message>
    <message>
        <source>The usual position</source>
        <translation>Обычная расстановка</translation>
    </message>
    <message>
        <source>An opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>A position (FEN)</source>
        <translation>Позиция (FEN)</translation>
    </message>
    <message numerus="yes">
        <source>%n man(men)</source>
        <translation>
            <numerusform>%n шашку</numerusform>
            <numerusform>%n шашки</numerusform>
            <numerusform>%n шашек</numerusform>
        </translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Who gives the odds</source>
        <translation>Кто даёт фору</translation>
    </message>
    <message>
        <source>The line on the board</source>
        <translation>Вариант с доски</translation>
    </message>
    <message>
        <source>The computer gives</source>
        <translation>Компьютер даёт</translation>
    </message>
    <message>
        <source>Black gives</source>
        <translation>Чёрные дают</translation>
    </message>
    <message>
        <source>You give</source>
        <translation>Вы даёте</translation>
    </message>
    <message>
        <source>White gives</source>
        <translation>Белые дают</translation>
    </message>
    <message>
        <source>A man of each side stands on another square, and the chances are level.</source>
        <translation>«Летающие шашки»: у каждой стороны одна шашка переставлена, шансы равны.</translation>
    </message>
    <message>
        <source>A tournament opening, drawn by lot</source>
        <translation>Турнирное начало по жеребьёвке</translation>
    </message>
    <message>
        <source>Odds: fewer men</source>
        <translation>Фора: меньше шашек</translation>
    </message>
    <message>
        <source>Any level position</source>
        <translation>Любая равная позиция</translation>
    </message>
    <message>
        <source>The table of %1</source>
        <translation>Таблица %1</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Откуда тянуть жребий</translation>
    </message>
    <message>
        <source>An official ballot may favour one side, so tournaments play it with both colours.</source>
        <translation>Позиция из таблицы может быть выгодна одной стороне, поэтому в турнирах её играют за оба цвета.</translation>
    </message>
    <message>
        <source>These moves are not legal in this variant.</source>
        <translation>По этим правилам такие ходы невозможны.</translation>
    </message>
</context>
<context>
    <name>shashki::StrengthChooser</name>
    <message>
        <source>A set depth</source>
        <translation>Заданная глубина</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Seconds a move</source>
        <translation>Секунд на ход</translation>
    </message>
    <message>
        <source>Depth in plies</source>
        <translation>Глубина в полуходах</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Рекомендуется: %1</translation>
    </message>
    <message>
        <source>The level that fits your last results</source>
        <translation>Уровень, подходящий по вашим последним результатам</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила игры</translation>
    </message>
    <message>
        <source>Fixed time per move</source>
        <translation>Заданное время на ход</translation>
    </message>
</context>
</TS>
