<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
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
    <message>
        <source>White has no move left.</source>
        <translation>У белых не осталось ходов.</translation>
    </message>
    <message>
        <source>Black has no move left.</source>
        <translation>У чёрных не осталось ходов.</translation>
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
        <translation>Свои</translation>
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
        <source>The usual one, or paste a FEN</source>
        <translation>Начальная, или вставьте FEN</translation>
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
        <translation>Часы</translation>
    </message>
    <message>
        <source>Draw rules</source>
        <translation>Правила ничьей</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>shashki::PlayActions</name>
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
        <source>Ana&amp;lyse the game</source>
        <translation>Ана&amp;лизировать партию</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>Ра&amp;зобрать партию</translation>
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
</context>
<context>
    <name>shashki::StrengthChooser</name>
    <message>
        <source>A set time a move</source>
        <translation>Заданное время на ход</translation>
    </message>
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
</context>
</TS>
