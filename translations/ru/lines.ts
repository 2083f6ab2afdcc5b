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
        <source>Tables: winning moves, %1 of %2</source>
        <translation>По базе ходов к выигрышу: %1 из %2</translation>
    </message>
    <message>
        <source>Tables: drawing moves, %1 of %2</source>
        <translation>По базе ходов к ничьей: %1 из %2</translation>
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
        <source>White has no move</source>
        <translation>У белых нет хода</translation>
    </message>
    <message>
        <source>Black has no move</source>
        <translation>У чёрных нет хода</translation>
    </message>
    <message>
        <source>Theoretical: a move count draws first</source>
        <translation>Теоретически: по счёту ходов будет ничья</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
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
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>There is not enough memory for a hash of %1 MB, so it is set to %2 MB.</source>
        <translation>Для хеша в %1 МБ не хватает памяти, поэтому выбрано %2 МБ.</translation>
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
