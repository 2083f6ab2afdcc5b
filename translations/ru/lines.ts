<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>EngineSettingsWords</name>
    <message>
        <source>Engine settings</source>
        <translation>Настройки движка</translation>
    </message>
    <message>
        <source>&amp;Arrows on the board</source>
        <translation>&amp;Стрелки на доске</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>&amp;Варианты</translation>
    </message>
    <message>
        <source>T&amp;hreads</source>
        <translation>По&amp;токи</translation>
    </message>
    <message>
        <source>Hash &amp;memory, MB</source>
        <translation>&amp;Хеш-память, МБ</translation>
    </message>
</context>
<context>
    <name>LineWords</name>
    <message>
        <source>%1k positions/s</source>
        <translation>%1 тыс. позиций/с</translation>
    </message>
    <message>
        <source>%1M positions/s</source>
        <translation>%1 млн позиций/с</translation>
    </message>
    <message>
        <source>Tables: every move loses</source>
        <translation>По базе проигрывают все ходы</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Выигрыш в %1</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Проигрыш в %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Угроза</translation>
    </message>
    <message>
        <source>Theoretical: a move count draws first</source>
        <translation>Теоретически: по счёту ходов будет ничья</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
    </message>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 win</source>
        <translation>
            <numerusform>По базе выигрывает %n ход из %1</numerusform>
            <numerusform>По базе выигрывают %n хода из %1</numerusform>
            <numerusform>По базе выигрывают %n ходов из %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 draw</source>
        <translation>
            <numerusform>По базе к ничьей ведёт %n ход из %1</numerusform>
            <numerusform>По базе к ничьей ведут %n хода из %1</numerusform>
            <numerusform>По базе к ничьей ведут %n ходов из %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation>%1, глубина %2</translation>
    </message>
    <message>
        <source>%1, by the tables</source>
        <translation>%1, по базе окончаний</translation>
    </message>
</context>
<context>
    <name>shashki::EnginePanel</name>
    <message>
        <source>&amp;Engine</source>
        <translation>&amp;Движок</translation>
    </message>
    <message>
        <source>&amp;Play the best move</source>
        <translation>Сделать &amp;лучший ход</translation>
    </message>
    <message>
        <source>Show the &amp;threat</source>
        <translation>Показать &amp;угрозу</translation>
    </message>
    <message>
        <source>The engine is off</source>
        <translation>Движок выключен</translation>
    </message>
    <message>
        <source>There is not enough memory for a hash of %1 MB, so it is set to %2 MB.</source>
        <translation>Для хеша в %1 МБ не хватает памяти, поэтому выбрано %2 МБ.</translation>
    </message>
    <message>
        <source>&amp;Add the best line to the notation</source>
        <translation>&amp;Добавить лучший вариант в запись</translation>
    </message>
    <message>
        <source>&amp;Copy the engine&apos;s lines</source>
        <translation>&amp;Копировать варианты движка</translation>
    </message>
    <message>
        <source>Add this line to the notation</source>
        <translation>Добавить этот вариант в запись</translation>
    </message>
    <message>
        <source>Copy this line</source>
        <translation>Копировать этот вариант</translation>
    </message>
    <message>
        <source>Waits for the review</source>
        <translation>Ждёт конца разбора</translation>
    </message>
</context>
<context>
    <name>shashki::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Оценка</translation>
    </message>
</context>
<context>
    <name>shashki::LinesView</name>
    <message>
        <source>Engine lines</source>
        <translation>Варианты движка</translation>
    </message>
    <message>
        <source>Theoretical: by the rules on move counts the game is drawn before this line ends.</source>
        <translation>Теоретический результат: по правилам о числе ходов ничья наступит раньше, чем кончится этот вариант.</translation>
    </message>
</context>
<context>
    <name>shashki::OutcomeBar</name>
    <message>
        <source>Between strong players: White wins %1%, draw %2%, Black wins %3%</source>
        <translation>У сильных игроков: победа белых %1%, ничья %2%, победа чёрных %3%</translation>
    </message>
</context>
</TS>
