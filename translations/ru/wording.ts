<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Bilingual</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this translation is in.</extracomment>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>LineText</name>
    <message>
        <source>Ply %1: %2</source>
        <translation>Полуход %1: %2</translation>
    </message>
</context>
<context>
    <name>TableWording</name>
    <message>
        <source>it cannot be opened (%1)</source>
        <translation>его не удаётся открыть (%1)</translation>
    </message>
    <message>
        <source>it is not the table that its name says</source>
        <translation>его содержимое не соответствует имени</translation>
    </message>
    <message>
        <source>its format version is unknown</source>
        <translation>версия его формата неизвестна</translation>
    </message>
    <message>
        <source>it is cut short or has the wrong size</source>
        <translation>он обрезан или имеет неверный размер</translation>
    </message>
    <message>
        <source>a checksum does not match</source>
        <translation>не сходится контрольная сумма</translation>
    </message>
    <message>
        <source>the value of %1 does not follow from its moves</source>
        <translation>оценка позиции %1 не следует из её ходов</translation>
    </message>
    <message>
        <source>its totals do not match its positions</source>
        <translation>его итоги не сходятся с позициями</translation>
    </message>
    <message>
        <source>The endgame table %1 is damaged: %2.</source>
        <translation>Файл эндшпильной базы %1 повреждён: %2.</translation>
    </message>
    <message>
        <source>Another program is already building endgame tables in %1. Try again when it has finished.</source>
        <translation>Другая программа уже строит эндшпильные базы в %1. Повторите, когда она закончит.</translation>
    </message>
    <message>
        <source>The disk is full: the endgame tables need about %1 more for %2.</source>
        <translation>На диске нет места: для эндшпильных баз в %2 нужно ещё около %1.</translation>
    </message>
    <message>
        <source>Cannot write the endgame tables to %1: %2.</source>
        <translation>Не удаётся записать эндшпильные базы в %1: %2.</translation>
    </message>
    <message>
        <source>The endgame table %1 changed while it was being read. Try again.</source>
        <translation>Файл эндшпильной базы %1 изменился во время чтения. Повторите попытку.</translation>
    </message>
    <message>
        <source>There is not enough memory for these endgame tables.</source>
        <translation>Для этих эндшпильных баз не хватает памяти.</translation>
    </message>
    <message>
        <source>Cancelled. The finished tables are kept.</source>
        <translation>Отменено. Готовые базы сохранены.</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 ГБ</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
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
        <source>The FEN is longer than the limit of %1 KiB.</source>
        <translation>FEN длиннее допустимых %1 КиБ.</translation>
    </message>
    <message>
        <source>A FEN begins with the side to move, W or B, as in W:Wa1,Kc3:Bb6.</source>
        <translation>FEN начинается с очереди хода, W или B, например W:Wa1,Kc3:Bb6.</translation>
    </message>
    <message>
        <source>A FEN has one list of White&apos;s pieces and one of Black&apos;s, as in W:Wa1,Kc3:Bb6.</source>
        <translation>В FEN должен быть один список белых шашек и один — чёрных, например W:Wa1,Kc3:Bb6.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square.</source>
        <translation>«%1» — не поле.</translation>
    </message>
    <message>
        <source>Square %1 is off the board.</source>
        <translation>Поля %1 нет на доске.</translation>
    </message>
    <message>
        <source>%1 is a light square; pieces stand on dark ones.</source>
        <translation>%1 — светлое поле, а шашки стоят на тёмных.</translation>
    </message>
    <message>
        <source>Square %1 is given twice.</source>
        <translation>Поле %1 указано дважды.</translation>
    </message>
    <message>
        <source>The white man on %1 is on its crowning rank; it must be a king.</source>
        <translation>Белая простая на %1 стоит на дамочном поле; она должна быть дамкой.</translation>
    </message>
    <message>
        <source>The black man on %1 is on its crowning rank; it must be a king.</source>
        <translation>Чёрная простая на %1 стоит на дамочном поле; она должна быть дамкой.</translation>
    </message>
    <message>
        <source>White has more than %1 pieces.</source>
        <translation>У белых больше %1 шашек.</translation>
    </message>
    <message>
        <source>Black has more than %1 pieces.</source>
        <translation>У чёрных больше %1 шашек.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move; write moves like c3-d4 or c3:e5.</source>
        <translation>«%1» — не ход; ходы пишутся так: c3-d4 или c3:e5.</translation>
    </message>
    <message>
        <source>%1 cannot be played: the game is over.</source>
        <translation>Ход %1 невозможен: партия окончена.</translation>
    </message>
    <message>
        <source>%1 is illegal: the side to move has no piece on its start square.</source>
        <translation>Ход %1 невозможен: на исходном поле нет своей шашки.</translation>
    </message>
    <message>
        <source>%1 is illegal: a capture is compulsory (%2).</source>
        <translation>Ход %1 невозможен: бить обязательно (%2).</translation>
    </message>
    <message>
        <source>%1 is illegal: the capture must go on (%2).</source>
        <translation>Ход %1 невозможен: бой нужно продолжить (%2).</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2.</source>
        <translation>Запись %1 неоднозначна: это может быть %2.</translation>
    </message>
    <message>
        <source>%1 is illegal in this position.</source>
        <translation>Ход %1 в этой позиции невозможен.</translation>
    </message>
    <message>
        <source>no move left</source>
        <translation>не осталось ходов</translation>
    </message>
    <message>
        <source>threefold repetition</source>
        <translation>троекратное повторение позиции</translation>
    </message>
    <message>
        <source>the kings did not catch the lone king in 15 moves</source>
        <translation>дамки не поймали одинокую дамку за 15 ходов</translation>
    </message>
    <message>
        <source>15 moves by kings only, with no capture</source>
        <translation>15 ходов одними дамками без боя</translation>
    </message>
    <message>
        <source>too long an ending without a capture or a crowning</source>
        <translation>слишком долгое окончание без боя и новых дамок</translation>
    </message>
    <message>
        <source>the lone king held the long diagonal for 5 moves</source>
        <translation>одинокая дамка удерживала большак 5 ходов</translation>
    </message>
    <message>
        <source>the lone king held out for 5 moves</source>
        <translation>одинокая дамка продержалась 5 ходов</translation>
    </message>
    <message>
        <source>Draw: %1.</source>
        <translation>Ничья: %1.</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Победа белых</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Победа чёрных</translation>
    </message>
    <message numerus="yes">
        <source>White wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Белые выигрывают в %n ход</numerusform>
            <numerusform>Белые выигрывают в %n хода</numerusform>
            <numerusform>Белые выигрывают в %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Чёрные выигрывают в %n ход</numerusform>
            <numerusform>Чёрные выигрывают в %n хода</numerusform>
            <numerusform>Чёрные выигрывают в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Square %1 belongs to the 10 x 10 board of international draughts.</source>
        <translation>Поле %1 есть только на доске 10 x 10: это международные шашки.</translation>
    </message>
    <message>
        <source>White has no pieces left.</source>
        <translation>У белых не осталось шашек.</translation>
    </message>
    <message>
        <source>Black has no pieces left.</source>
        <translation>У чёрных не осталось шашек.</translation>
    </message>
    <message>
        <source>White has no move left.</source>
        <translation>У белых не осталось ходов.</translation>
    </message>
    <message>
        <source>Black has no move left.</source>
        <translation>У чёрных не осталось ходов.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>выигрыш</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>проигрыш</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>выигрыш в %1</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>проигрыш в %1</translation>
    </message>
    <message>
        <source>Russian draughts</source>
        <translation>Русские шашки</translation>
    </message>
    <message>
        <source>Brazilian draughts</source>
        <translation>Бразильские шашки</translation>
    </message>
    <message>
        <source>Giveaway</source>
        <translation>Поддавки</translation>
    </message>
    <message>
        <source>Choose any capture. A man is crowned in mid-capture.</source>
        <translation>Бить можно любым способом. Шашка становится дамкой прямо во время взятия.</translation>
    </message>
    <message>
        <source>Take the most pieces. A man is crowned only if it stops on the last row.</source>
        <translation>Бить нужно большинство. Шашка становится дамкой, только остановившись на последнем ряду.</translation>
    </message>
    <message>
        <source>Be the first to have no pieces, or no move, and you win.</source>
        <translation>Выигрывает тот, кто первым останется без шашек или без ходов.</translation>
    </message>
    <message>
        <source>%1 is illegal: in Brazilian draughts the capture that takes most pieces is compulsory (%2).</source>
        <translation>Ход %1 невозможен: в бразильских шашках нужно бить большинство (%2).</translation>
    </message>
    <message>
        <source>White wins: %1</source>
        <translation>Белые выиграли. %1</translation>
    </message>
    <message>
        <source>Black wins: %1</source>
        <translation>Чёрные выиграли. %1</translation>
    </message>
</context>
</TS>
