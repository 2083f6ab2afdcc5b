<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BoardSpeech</name>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: с %2 на %3</translation>
    </message>
    <message>
        <source>%1, taking %2</source>
        <translation>%1, бьют %2</translation>
    </message>
    <message>
        <source>%1, crowned</source>
        <translation>%1, в дамки</translation>
    </message>
    <message>
        <source>%1 cannot move.</source>
        <translation>Шашка %1 не может ходить.</translation>
    </message>
    <message>
        <source>%1 can go to %2.</source>
        <translation>Шашка %1 может пойти на %2.</translation>
    </message>
</context>
<context>
    <name>ClockWords</name>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
</context>
<context>
    <name>EffortWords</name>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Глубоко</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>около %1</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
</context>
<context>
    <name>ResultBarWords</name>
    <message>
        <source>White wins: %1, draws: %2, Black wins: %3</source>
        <translation>Побед белых: %1, ничьих: %2, побед чёрных: %3</translation>
    </message>
</context>
<context>
    <name>shashki::ChoiceList</name>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
</context>
<context>
    <name>shashki::EntryBar</name>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Capturing is compulsory: follow an arrow.</source>
        <translation>Бить обязательно: ходите по стрелке.</translation>
    </message>
    <message>
        <source>The capture goes on. Esc cancels it.</source>
        <translation>Бой продолжается. Esc — отмена.</translation>
    </message>
    <message>
        <source>Which way? Pick a square on the route.</source>
        <translation>Как бить? Укажите поле на пути.</translation>
    </message>
    <message>
        <source>A move cannot be made now.</source>
        <translation>Сейчас сделать ход нельзя.</translation>
    </message>
    <message>
        <source>Moves, such as cd4 ba5. Esc closes.</source>
        <translation>Ходы, например cd4 ba5. Esc закрывает.</translation>
    </message>
    <message>
        <source>In Brazilian draughts you must take the most pieces: follow an arrow.</source>
        <translation>В бразильских шашках нужно бить большинство: идите по стрелке.</translation>
    </message>
</context>
<context>
    <name>shashki::MoveTable</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Ходов пока нет</translation>
    </message>
</context>
<context>
    <name>shashki::Stage</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Enter turns on a cursor, the arrow keys move it, and Enter picks a square.</source>
        <translation>Enter включает курсор, стрелки двигают его, Enter выбирает поле.</translation>
    </message>
</context>
<context>
    <name>shashki::StepActions</name>
    <message>
        <source>To the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Перевернуть доску</translation>
    </message>
</context>
<context>
    <name>shashki::VariantBadge</name>
    <message>
        <source>&amp;Variant</source>
        <translation>П&amp;равила</translation>
    </message>
    <message>
        <source>Learn these rules</source>
        <translation>Изучить эти правила</translation>
    </message>
</context>
</TS>
