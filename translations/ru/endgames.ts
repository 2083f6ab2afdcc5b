<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>shashki::TableBuilds</name>
    <message>
        <source>The endgame tables of up to %1 pieces are ready.</source>
        <translation>Эндшпильные базы до %1 шашек готовы.</translation>
    </message>
    <message>
        <source>It is being rebuilt.</source>
        <translation>Он строится заново.</translation>
    </message>
    <message>
        <source>It is not used. To rebuild it, choose Endgame tables in the Engine menu.</source>
        <translation>Он не используется. Чтобы построить его заново, выберите «Эндшпильные базы» в меню «Движок».</translation>
    </message>
    <message>
        <source>The tables are being built. Endgame tables, in the Engine menu, shows how far they are.</source>
        <translation>Базы строятся. Ход работы виден в меню «Движок», пункт «Эндшпильные базы».</translation>
    </message>
    <message>
        <source>Tables of six pieces solve endings like this exactly. They are built once, in the background. %1.</source>
        <translation>Шестифигурные базы решают такие окончания точно. Они строятся один раз, в фоне. %1.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>Under a minute</source>
        <translation>Меньше минуты</translation>
    </message>
    <message>
        <source>About %1 min</source>
        <translation>Около %1 мин</translation>
    </message>
    <message>
        <source>%1, %2 of disk, %3 of memory</source>
        <translation>%1, %2 на диске, %3 памяти</translation>
    </message>
</context>
<context>
    <name>shashki::TablesDialog</name>
    <message>
        <source>Endgame tables</source>
        <translation>Эндшпильные базы</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Хранятся в %1</translation>
    </message>
    <message>
        <source>With the tables the engine knows the result of every ending with few pieces. They are computed on this computer, and you can play on meanwhile.</source>
        <translation>С базами движок знает исход любого окончания с малым числом шашек. Они рассчитываются на этом компьютере, а вы тем временем можете играть.</translation>
    </message>
    <message>
        <source>Needed for the draw rules, and built without asking</source>
        <translation>Нужны для правил ничьей и строятся сами</translation>
    </message>
    <message>
        <source>The result, and the number of moves to the win</source>
        <translation>Исход и число ходов до выигрыша</translation>
    </message>
    <message>
        <source>Win, draw or loss</source>
        <translation>Выигрыш, ничья или проигрыш</translation>
    </message>
    <message>
        <source>Up to %1 pieces</source>
        <translation>До %1 шашек</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Построить</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Building: %1%</source>
        <translation>Построение: %1%</translation>
    </message>
</context>
</TS>
