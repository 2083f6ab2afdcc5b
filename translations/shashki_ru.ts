<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>possible move</source>
        <translation>возможный ход</translation>
    </message>
    <message>
        <source>must capture</source>
        <translation>обязана бить</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>белая дамка</translation>
    </message>
    <message>
        <source>white man</source>
        <translation>белая простая</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>чёрная дамка</translation>
    </message>
    <message>
        <source>black man</source>
        <translation>чёрная простая</translation>
    </message>
</context>
<context>
    <name>BackupWords</name>
    <message>
        <source>It is larger than the limit of 1 GiB</source>
        <translation>Файл больше допустимого 1 ГиБ</translation>
    </message>
    <message>
        <source>This is not a whole backup of Shashki</source>
        <translation>Это не резервная копия программы или она обрезана</translation>
    </message>
    <message>
        <source>This backup comes from a newer version of the program</source>
        <translation>Эта копия создана более новой версией программы</translation>
    </message>
    <message>
        <source>This backup is damaged</source>
        <translation>Эта копия повреждена</translation>
    </message>
    <message>
        <source>It does not fit into a backup&apos;s limit of 1 GiB</source>
        <translation>Файл не помещается: предел резервной копии — 1 ГиБ</translation>
    </message>
    <message>
        <source>Another window of Shashki is open. Close it first.</source>
        <translation>Открыто ещё одно окно программы. Сначала закройте его.</translation>
    </message>
    <message>
        <source>The program was stopped while restoring it.</source>
        <translation>Работа программы была прервана во время восстановления.</translation>
    </message>
</context>
<context>
    <name>BallotWords</name>
    <message>
        <source>The file is larger than the limit of 16 MiB.</source>
        <translation>Файл больше предела в 16 МиБ.</translation>
    </message>
    <message>
        <source>The file has no positions.</source>
        <translation>В файле нет позиций.</translation>
    </message>
    <message>
        <source>More than %1 ballots are bad, and the rest were not read.</source>
        <translation>Ошибочных позиций больше %1; остальные не прочитаны.</translation>
    </message>
    <message>
        <source>Ballot %1</source>
        <translation>Жеребьёвка %1</translation>
    </message>
    <message>
        <source>Ballot %1 %2</source>
        <translation>Жеребьёвка %2 (%1)</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>Bilingual</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this translation is in.</extracomment>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>BookWords</name>
    <message>
        <source>The file is larger than the limit of 128 MiB.</source>
        <translation>Файл больше предела в 128 МиБ.</translation>
    </message>
    <message>
        <source>Line %1 is not good JSON: %2.</source>
        <translation>В строке %1 ошибка JSON: %2.</translation>
    </message>
    <message>
        <source>This is not a book: “format” must be “shashki-book”.</source>
        <translation>Это не книга: «format» должно быть «shashki-book».</translation>
    </message>
    <message>
        <source>The book has no “version”.</source>
        <translation>В книге нет поля «version».</translation>
    </message>
    <message>
        <source>The book has version %1, which is newer than this program reads (%2).</source>
        <translation>У книги версия %1, а эта программа читает только версию %2.</translation>
    </message>
    <message>
        <source>More than %1 entries are bad, and the rest were not read.</source>
        <translation>Ошибочных записей больше %1; остальные не прочитаны.</translation>
    </message>
    <message>
        <source>An object is expected.</source>
        <translation>Ожидается объект.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>«%1» должно быть текстом.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» должно быть списком.</translation>
    </message>
    <message>
        <source>“%1” must be an object with the texts “ru” and “en”.</source>
        <translation>«%1» должно быть объектом с текстами «ru» и «en».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«%1» должно быть целым числом от %2 до %3.</translation>
    </message>
    <message>
        <source>“%1” must be “%2” or “%3”.</source>
        <translation>«%1» должно быть «%2» или «%3».</translation>
    </message>
    <message>
        <source>“%1” is not a variant.</source>
        <translation>«%1» — не разновидность шашек.</translation>
    </message>
    <message>
        <source>“line” does not lead to this position.</source>
        <translation>«line» не приводит к этой позиции.</translation>
    </message>
    <message>
        <source>The position is in the book twice.</source>
        <translation>Позиция встречается в книге дважды.</translation>
    </message>
    <message>
        <source>Another lesson has the same “id”.</source>
        <translation>У другого урока такой же «id».</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>Ход %1 указан дважды.</translation>
    </message>
    <message>
        <source>%1 has more results than games.</source>
        <translation>У хода %1 результатов больше, чем партий.</translation>
    </message>
    <message>
        <source>It must begin with its ply, and follow a position of the ply before.</source>
        <translation>Запись должна начинаться с номера полухода и стоять после позиции предыдущего полухода.</translation>
    </message>
    <message>
        <source>A depth and at least one move are expected.</source>
        <translation>Нужны глубина и хотя бы один ход.</translation>
    </message>
    <message>
        <source>Each move needs its score, such as “cd4+5”.</source>
        <translation>У каждого хода должна быть оценка, например «cd4+5».</translation>
    </message>
    <message numerus="yes">
        <source>%n more entries are bad.</source>
        <translation>
            <numerusform>Ошибки есть ещё в %n записи.</numerusform>
            <numerusform>Ошибки есть ещё в %n записях.</numerusform>
            <numerusform>Ошибки есть ещё в %n записях.</numerusform>
        </translation>
    </message>
    <message>
        <source>It must begin with a position, such as “W00000ffffff00000”.</source>
        <translation>Запись должна начинаться с позиции, например «W00000ffffff00000».</translation>
    </message>
</context>
<context>
    <name>CauseWords</name>
    <message>
        <source>The position is still won in theory, but a repetition or the count of moves now draws the game.</source>
        <translation>В теории позиция по-прежнему выиграна, но теперь партия кончается вничью по повторению или по счёту ходов.</translation>
    </message>
    <message>
        <source>This lets White %1.</source>
        <translation>Это позволяет белым %1.</translation>
    </message>
    <message>
        <source>This lets Black %1.</source>
        <translation>Это позволяет чёрным %1.</translation>
    </message>
    <message>
        <source>After %1 %2.</source>
        <translation>После %1 %2.</translation>
    </message>
    <message>
        <source>With %1 {A} had a chance to %2.</source>
        <translation>Ходом %1 {A} могли %2.</translation>
    </message>
    <message>
        <source>{A} can %1.</source>
        <translation>{A} могут %1.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Тогда %1.</translation>
    </message>
    <message>
        <source>{A} threatens to %1.</source>
        <translation>{A} грозят %1.</translation>
    </message>
    <message>
        <source>{White}</source>
        <translation>{белые}</translation>
    </message>
    <message>
        <source>{Black}</source>
        <translation>{чёрные}</translation>
    </message>
    <message>
        <source>{White&apos;s}</source>
        <translation>{белых}</translation>
    </message>
    <message>
        <source>{Black&apos;s}</source>
        <translation>{чёрных}</translation>
    </message>
    <message>
        <source>one</source>
        <translation>одну</translation>
    </message>
    <message>
        <source>two</source>
        <translation>две</translation>
    </message>
    <message>
        <source>three</source>
        <translation>три</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четыре</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пять</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шесть</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>семь</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>one piece</source>
        <translation>одну шашку</translation>
    </message>
    <message>
        <source>one man</source>
        <translation>одну шашку</translation>
    </message>
    <message numerus="yes">
        <source>%1 pieces</source>
        <translation>
            <numerusform>%1 шашку</numerusform>
            <numerusform>%1 шашки</numerusform>
            <numerusform>%1 шашек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 men</source>
        <translation>
            <numerusform>%1 шашку</numerusform>
            <numerusform>%1 шашки</numerusform>
            <numerusform>%1 шашек</numerusform>
        </translation>
    </message>
    <message>
        <source>take %1 for nothing</source>
        <translation>выиграть %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>забрать %1</translation>
    </message>
    <message>
        <source>take the king on %1 for nothing</source>
        <translation>выиграть дамку %1</translation>
    </message>
    <message>
        <source>take the king on %1</source>
        <translation>забрать дамку %1</translation>
    </message>
    <message>
        <source>take the man on %1 for nothing</source>
        <translation>выиграть шашку %1</translation>
    </message>
    <message>
        <source>take the man on %1</source>
        <translation>забрать шашку %1</translation>
    </message>
    <message>
        <source>attack %1 and win %2, whatever the reply</source>
        <translation>напасть на %1 и при любом ответе выиграть %2</translation>
    </message>
    <message>
        <source>step in between %1 and win %2</source>
        <translation>встать в «любки» между %1 и выиграть %2</translation>
    </message>
    <message>
        <source>attack %1 at once and win %2</source>
        <translation>напасть сразу на %1 и выиграть %2</translation>
    </message>
    <message>
        <source>material</source>
        <translation>материал</translation>
    </message>
    <message>
        <source>give up %1 and break through to a king</source>
        <translation>пожертвовать %1 и прорваться в дамки</translation>
    </message>
    <message>
        <source>make a king</source>
        <translation>пройти в дамки</translation>
    </message>
    <message>
        <source>break through to a king</source>
        <translation>прорваться в дамки</translation>
    </message>
    <message>
        <source>give %1 and win by having no move</source>
        <translation>отдать %1, запереться и выиграть</translation>
    </message>
    <message>
        <source>win by having no move</source>
        <translation>запереться и выиграть</translation>
    </message>
    <message>
        <source>win by giving away the last %1</source>
        <translation>отдать последние %1 и выиграть</translation>
    </message>
    <message>
        <source>win by giving away the last piece</source>
        <translation>отдать последнюю шашку и выиграть</translation>
    </message>
    <message>
        <source>take %1 and give back only %2</source>
        <translation>забрать %1, отдав только %2</translation>
    </message>
    <message>
        <source>give %1 and take %2</source>
        <translation>отдать %1 и забрать %2</translation>
    </message>
    <message>
        <source>give %1 and catch the king</source>
        <translation>отдать %1 и поймать дамку</translation>
    </message>
    <message>
        <source>catch the king</source>
        <translation>поймать дамку</translation>
    </message>
    <message>
        <source>block every piece, so that no move is left</source>
        <translation>запереть все шашки соперника</translation>
    </message>
    <message>
        <source>%1, reaching the last row</source>
        <translation>%1 с проходом в дамки</translation>
    </message>
    <message>
        <source>left</source>
        <comment>flank</comment>
        <translation>левом</translation>
    </message>
    <message>
        <source>right</source>
        <comment>flank</comment>
        <translation>правом</translation>
    </message>
    <message>
        <source>{D} is short of moves: all but %1 let {A} give everything away</source>
        <translation>у {D&apos;s} мало ходов: после любого, кроме %1, {A} отдают все шашки</translation>
    </message>
    <message>
        <source>{D} is cramped: all moves but %1 lose material</source>
        <translation>{D} стеснены: все ходы, кроме %1, ведут к потерям</translation>
    </message>
    <message>
        <source>{D&apos;s} men on %1 are stuck on the edge, out of play</source>
        <translation>шашки {D&apos;s} %1 застревают на борту, вне игры</translation>
    </message>
    <message>
        <source>{D&apos;s} man on %1 is stuck on the edge, out of play</source>
        <translation>шашка {D&apos;s} %1 застревает на борту, вне игры</translation>
    </message>
    <message>
        <source>{D&apos;s} men on %1 are held in a bind by those on %2</source>
        <translation>шашки {D&apos;s} %1 связаны: их держат шашки %2</translation>
    </message>
    <message>
        <source>{D&apos;s} men on %1 are held in a bind by the one on %2</source>
        <translation>шашки {D&apos;s} %1 связаны: их держит одна шашка %2</translation>
    </message>
    <message>
        <source>{A} plays for a breakthrough on {D&apos;s} %1 flank</source>
        <translation>{A} играют на прорыв на %1 фланге {D&apos;s}</translation>
    </message>
    <message>
        <source>{A} has the opposition, and {D} runs out of spare moves first</source>
        <translation>{A} выигрывают оппозицию: запасные темпы раньше кончаются у {D&apos;s}</translation>
    </message>
    <message>
        <source>{D&apos;s} outpost on %1 comes under attack and lacks support</source>
        <translation>передовая шашка {D&apos;s} %1 попадает под нападение, а поддержки ей не хватает</translation>
    </message>
    <message>
        <source>{A} sets a trap for {D&apos;s} king</source>
        <translation>{A} строят ловушку для дамки {D&apos;s}</translation>
    </message>
    <message>
        <source>{D&apos;s} back row is open on %1, and {A} heads there for a king</source>
        <translation>у {D&apos;s} открыто дамочное поле %1, и {A} идут туда в дамки</translation>
    </message>
    <message>
        <source>{A} takes over the centre, settling on %1</source>
        <translation>{A} захватывают центр, закрепляясь на %1</translation>
    </message>
    <message>
        <source>{D&apos;s} man on %1 is left behind, and finds no time to join the play</source>
        <translation>шашка {D&apos;s} %1 остаётся отсталой и не успевает войти в игру</translation>
    </message>
    <message>
        <source>{D&apos;s} men crowd on the %1 flank, and the other is left thin</source>
        <translation>шашки {D&apos;s} скапливаются на %1 фланге, а другой фланг ослаблен</translation>
    </message>
    <message>
        <source>{A&apos;s} king holds the long diagonal</source>
        <translation>дамка {A&apos;s} владеет большой дорогой</translation>
    </message>
    <message>
        <source>{D} is left with fewer pieces, %1 against %2, and so with fewer spare moves</source>
        <translation>у {D&apos;s} остаётся меньше шашек (%1 против %2), а значит, и меньше запасных ходов</translation>
    </message>
    <message>
        <source>any move lets {A} give everything away</source>
        <translation>после любого хода {A} отдают все шашки</translation>
    </message>
    <message>
        <source>{D} has no move at all</source>
        <translation>у {D&apos;s} совсем нет ходов</translation>
    </message>
    <message>
        <source>The line: %1.</source>
        <translation>Вариант: %1.</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>Например: %1.</translation>
    </message>
    <message>
        <source>Better was %1: then %2.</source>
        <translation>Следовало играть %1, и тогда %2.</translation>
    </message>
    <message>
        <source>{A&apos;s} man on %1 heads for a king</source>
        <translation>шашка {A&apos;s} %1 идёт в дамки</translation>
    </message>
    <message>
        <source>{D&apos;s} %1 flank is too thin, and {A} heads through it for a king</source>
        <translation>на %1 фланге {D&apos;s} слишком мало шашек, и {A} прорываются в дамки</translation>
    </message>
    <message>
        <source>the attack on %1 cannot be met without loss</source>
        <translation>от нападения на %1 без потерь не уйти</translation>
    </message>
    <message>
        <source>any move by {D} loses a piece</source>
        <translation>любой ход {D&apos;s} ведёт к потере шашки</translation>
    </message>
    <message>
        <source>the man cannot be kept from crowning</source>
        <translation>шашку не остановить</translation>
    </message>
    <message>
        <source>{D} must give up a piece or let a king through</source>
        <translation>{D} теряют шашку или пропускают соперника в дамки</translation>
    </message>
    <message>
        <source>Now %1: if %2, then %3.</source>
        <translation>Теперь %1: на %2 следует %3.</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Теперь %1.</translation>
    </message>
    <message>
        <source>{A} gets free by the exchange %1.</source>
        <translation>{A} освобождаются разменом %1.</translation>
    </message>
    <message>
        <source>Better was the freeing exchange %1.</source>
        <translation>Следовало освободиться разменом %1.</translation>
    </message>
    <message>
        <source>Better was the combination %1.</source>
        <translation>Следовало провести комбинацию %1.</translation>
    </message>
    <message>
        <source>{A} had a chance to %1.</source>
        <translation>{A} могли %1.</translation>
    </message>
    <message>
        <source>Better was %1: after %2 %3.</source>
        <translation>Следовало играть %1: после %2 %3.</translation>
    </message>
    <message>
        <source>attack %1, which cannot be defended without loss</source>
        <translation>напасть на %1, и без потерь от нападения не уйти</translation>
    </message>
    <message>
        <source>give %1 for %2 and break through to a king</source>
        <translation>отдать %1 за %2 и прорваться в дамки</translation>
    </message>
    <message>
        <source>carry out the combination %1</source>
        <translation>провести комбинацию %1</translation>
    </message>
    <message>
        <source>sacrifice with %1 and get through to a king</source>
        <translation>жертвой %1 прорваться в дамки</translation>
    </message>
    <message>
        <source>{D} cannot play %1 because of %2</source>
        <translation>{D} не могут сыграть %1 из-за %2</translation>
    </message>
    <message>
        <source>{A} has a king</source>
        <translation>у {A&apos;s} появляется дамка</translation>
    </message>
    <message>
        <source>{A} threatens to give everything away</source>
        <translation>{A} грозят отдать все шашки</translation>
    </message>
    <message>
        <source>{A} threatens a shot</source>
        <translation>{A} грозят ударом</translation>
    </message>
    <message>
        <source>{A} threatens the shot %1</source>
        <translation>{A} грозят ударом %1</translation>
    </message>
    <message>
        <source>{A} attacks %1 at once</source>
        <translation>{A} нападают сразу на %1</translation>
    </message>
    <message>
        <source>{A} attacks %1, and {D} has no good way to meet that</source>
        <translation>{A} нападают на %1, и хорошей защиты у {D&apos;s} нет</translation>
    </message>
    <message>
        <source>{D&apos;s} man on %1 is cut off from its friends, and attacked</source>
        <translation>шашка {D&apos;s} %1 оторвана от своих и попадает под нападение</translation>
    </message>
    <message>
        <source>{D&apos;s} man on %1 gains nothing by crowning: the new king is caught</source>
        <translation>шашке {D&apos;s} %1 ничего не даёт проход в дамки: дамка ловится</translation>
    </message>
    <message>
        <source>{D&apos;s} centre on %1 gets surrounded</source>
        <translation>центр {D&apos;s} (%1) попадает в окружение</translation>
    </message>
    <message>
        <source>{D} runs out of safe moves</source>
        <translation>у {D&apos;s} кончаются полезные ходы</translation>
    </message>
    <message>
        <source>{D&apos;s} men on %1 cannot move without loss, and the others run out of moves</source>
        <translation>шашки {D&apos;s} %1 не могут ходить без потерь, а у остальных кончаются ходы</translation>
    </message>
    <message>
        <source>{D} is in zugzwang: standing still would hold, but every move does harm</source>
        <translation>у {D&apos;s} цугцванг: стоя на месте, они бы держались, но любой ход ухудшает позицию</translation>
    </message>
    <message>
        <source>{A&apos;s} man on %1 is a wedge that cramps {D&apos;s} game</source>
        <translation>коловая шашка {A&apos;s} %1 стесняет игру {D&apos;s}</translation>
    </message>
    <message>
        <source>{D} has no fully good answer</source>
        <translation>у {D&apos;s} нет полноценного ответа</translation>
    </message>
    <message>
        <source>{A} forces the play, and can give everything away in the end</source>
        <translation>{A} ведут форсированную игру и в итоге могут отдать все шашки</translation>
    </message>
    <message>
        <source>{D} cannot hold everything</source>
        <translation>{D} не могут обойтись без потерь</translation>
    </message>
    <message>
        <source>{D} has nothing better than to give up material.</source>
        <translation>У {D&apos;s} нет ничего лучшего, чем пойти на потери.</translation>
    </message>
    <message>
        <source>Play may go on %1, and {D} has nothing better than to give up material.</source>
        <translation>Далее возможно %1, и у {D&apos;s} нет ничего лучшего, чем пойти на потери.</translation>
    </message>
    <message>
        <source>Play may go on %1, and %2.</source>
        <translation>Далее возможно %1, и %2.</translation>
    </message>
    <message>
        <source>Play may go on %1.</source>
        <translation>Далее возможно %1.</translation>
    </message>
    <message>
        <source>After %1 {D} has the answer %2, which %3 rules out.</source>
        <translation>После %1 у {D&apos;s} есть ответ %2, а ход %3 его исключал.</translation>
    </message>
    <message>
        <source>After %1 {D} has the answer %2, which would not be enough after %3.</source>
        <translation>После %1 у {D&apos;s} есть ответ %2, а после %3 он бы не помог.</translation>
    </message>
    <message>
        <source>After %1 the answer to %2 would be %3; now there is no such move.</source>
        <translation>После %1 на %2 был ответ %3, а теперь такого хода нет.</translation>
    </message>
    <message>
        <source>After %1 the answer to %2 would be %3; now that does not help.</source>
        <translation>После %1 на %2 был ответ %3, а теперь он не помогает.</translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} wins within %n moves.</source>
        <translation>
            <numerusform>При любой защите {A} выигрывают не позже чем за %n ход.</numerusform>
            <numerusform>При любой защите {A} выигрывают не позже чем за %n хода.</numerusform>
            <numerusform>При любой защите {A} выигрывают не позже чем за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} wins %1 within %n moves.</source>
        <translation>
            <numerusform>При любой защите {A} за %n ход выигрывают %1.</numerusform>
            <numerusform>При любой защите {A} за %n хода выигрывают %1.</numerusform>
            <numerusform>При любой защите {A} за %n ходов выигрывают %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Against any defence {A} has a king within %n moves.</source>
        <translation>
            <numerusform>При любой защите {A} за %n ход проходят в дамки.</numerusform>
            <numerusform>При любой защите {A} за %n хода проходят в дамки.</numerusform>
            <numerusform>При любой защите {A} за %n ходов проходят в дамки.</numerusform>
        </translation>
    </message>
    <message>
        <source>, which removes {D&apos;s} advanced men on %1</source>
        <translation>, снимая с доски передовые шашки {D&apos;s} %1</translation>
    </message>
    <message>
        <source>, which removes {D&apos;s} advanced man on %1</source>
        <translation>, снимая с доски передовую шашку {D&apos;s} %1</translation>
    </message>
    <message>
        <source>{D} is in zugzwang: the men on %1 cannot move without loss, and any other move does harm</source>
        <translation>у {D&apos;s} цугцванг: шашки %1 не могут ходить без потерь, а любой другой ход ухудшает позицию</translation>
    </message>
    <message>
        <source>{D} is squeezed: there is no useful move left, and waiting moves soon run out</source>
        <translation>{D} попадают в зажим: полезных ходов нет, а выжидательные скоро кончатся</translation>
    </message>
    <message>
        <source>{D} is squeezed: the men on %1 cannot move without loss, and the others have no useful move</source>
        <translation>{D} попадают в зажим: шашки %1 не могут ходить без потерь, а у остальных нет полезных ходов</translation>
    </message>
    <message>
        <source>A move earlier it was possible, and best.</source>
        <translation>Ходом раньше это было возможно — так и следовало играть.</translation>
    </message>
    <message>
        <source>After %1 that move would be possible.</source>
        <translation>После %1 этот ход был бы возможен.</translation>
    </message>
    <message>
        <source>win material or break through to a king</source>
        <translation>выиграть материал или прорваться в дамки</translation>
    </message>
    <message>
        <source>{A} heads for a king, and {D} is too slow to do the same</source>
        <translation>{A} идут в дамки, а {D} не успевают ответить тем же</translation>
    </message>
    <message>
        <source>{D&apos;s} man on %1 has gone too far: it has no moves to spare, and risks being crowned and fed</source>
        <translation>шашка {D&apos;s} %1 зашла слишком далеко: запаса ходов у неё нет, и её могут загнать в дамки</translation>
    </message>
    <message>
        <source>The threat is %1.</source>
        <translation>Грозит %1.</translation>
    </message>
    <message>
        <source>The best defence gives up material sooner.</source>
        <translation>Упорнее отдать шашку раньше.</translation>
    </message>
    <message>
        <source>{A} aims to make {D} crown a man, as a king is easily fed</source>
        <translation>{A} загоняют шашку {D&apos;s} в дамки: дамке легко скормить шашки</translation>
    </message>
</context>
<context>
    <name>ChangeWords</name>
    <message>
        <source>This turns a win into a loss.</source>
        <translation>Вместо выигрыша — проигрыш.</translation>
    </message>
    <message>
        <source>This loses a drawn position.</source>
        <translation>Проигрывающий ход в ничейной позиции.</translation>
    </message>
    <message>
        <source>This loses a position that was already hard.</source>
        <translation>Проигрывающий ход в уже трудной позиции.</translation>
    </message>
    <message>
        <source>This lets the win go, and {D} even stands worse.</source>
        <translation>Выигрыш упущен, и теперь у {D&apos;s} даже хуже.</translation>
    </message>
    <message>
        <source>This lets the win go.</source>
        <translation>Выигрыш упущен.</translation>
    </message>
    <message>
        <source>{D} stood better, and now stands worse.</source>
        <translation>У {D&apos;s} было лучше, а стало хуже.</translation>
    </message>
    <message>
        <source>This gives up much of the advantage.</source>
        <translation>Большая часть перевеса упущена.</translation>
    </message>
    <message>
        <source>This throws away a big advantage.</source>
        <translation>Упущен большой перевес.</translation>
    </message>
    <message>
        <source>This lets the advantage go.</source>
        <translation>Перевес упущен.</translation>
    </message>
    <message>
        <source>{D} already stood worse, and this makes it harder.</source>
        <translation>У {D&apos;s} уже было хуже, а теперь стало ещё труднее.</translation>
    </message>
    <message>
        <source>This gives {A} the better game.</source>
        <translation>Теперь лучше у {A&apos;s}.</translation>
    </message>
    <message>
        <source>A small inaccuracy.</source>
        <translation>Небольшая неточность.</translation>
    </message>
    <message>
        <source>The best answer is %1.</source>
        <translation>Сильнейший ответ — %1.</translation>
    </message>
    <message>
        <source>It loses material to %1.</source>
        <translation>Ход ведёт к потерям: следует %1.</translation>
    </message>
    <message>
        <source>A level position becomes a lost one.</source>
        <translation>Равная позиция становится проигранной.</translation>
    </message>
    <message>
        <source>A level position becomes a bad one.</source>
        <translation>Равная позиция становится тяжёлой.</translation>
    </message>
    <message>
        <source>It gives more men than it takes after %1, and their spare moves with them.</source>
        <translation>После %1 шашек отдано больше, чем взято, а с ними потерян и запас ходов.</translation>
    </message>
</context>
<context>
    <name>DeepWords</name>
    <message>
        <source>%1 (%2, depth %3)</source>
        <translation>%1 (%2, глубина %3)</translation>
    </message>
    <message>
        <source>No position was reached.</source>
        <translation>Ни одна позиция не проанализирована.</translation>
    </message>
    <message>
        <source>The verdict is now %1. It was %2.</source>
        <translation>Теперь лучший ход %1. Было: %2.</translation>
    </message>
    <message>
        <source>The verdict stands: %1.</source>
        <translation>Оценка подтвердилась: %1.</translation>
    </message>
    <message>
        <source>No verdict has changed.</source>
        <translation>Оценки не изменились.</translation>
    </message>
    <message numerus="yes">
        <source>The verdict has changed in %n position(s) of %1.</source>
        <translation>
            <numerusform>Оценка изменилась в %n позиции из %1.</numerusform>
            <numerusform>Оценка изменилась в %n позициях из %1.</numerusform>
            <numerusform>Оценка изменилась в %n позициях из %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was no time for %n position(s).</source>
        <translation>
            <numerusform>На %n позицию не хватило времени.</numerusform>
            <numerusform>На %n позиции не хватило времени.</numerusform>
            <numerusform>На %n позиций не хватило времени.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (draw, proven)</source>
        <translation>%1 (ничья, доказано)</translation>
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
    <name>ExerciseFileWords</name>
    <message>
        <source>Game %1 has no move to find.</source>
        <translation>В партии %1 нет хода, который нужно найти.</translation>
    </message>
    <message>
        <source>Game %1 is a whole game, not a position with its solution.</source>
        <translation>Партия %1 — это целая партия, а не позиция с решением.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left out.</source>
        <translation>
            <numerusform>Пропущена %n партия.</numerusform>
            <numerusform>Пропущены %n партии.</numerusform>
            <numerusform>Пропущено %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading stopped at the limit of %1 exercises.</source>
        <translation>Чтение остановлено: предел — %1 заданий.</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Главный вариант</translation>
    </message>
    <message>
        <source>Game %1 has a line longer than the limit of %2 plies.</source>
        <translation>В партии %1 есть вариант длиннее предела в %2 полуходов.</translation>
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
        <translation>Есть в книге</translation>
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
    <name>FileDialogs</name>
    <message>
        <source>Open games</source>
        <translation>Открыть партии</translation>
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
    <message>
        <source>Add to a file</source>
        <translation>Добавить в файл</translation>
    </message>
    <message>
        <source>Games, texts, results, books and backups (%1)</source>
        <translation>Партии, тексты, результаты, книги и резервные копии (%1)</translation>
    </message>
</context>
<context>
    <name>FileKind</name>
    <message>
        <source>a pupil&apos;s results</source>
        <translation>результаты ученика</translation>
    </message>
    <message>
        <source>a backup</source>
        <translation>резервная копия</translation>
    </message>
    <message>
        <source>a book</source>
        <translation>книга</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Park regular</source>
        <translation>Чемпион двора</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Клубный игрок</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Тактик</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Полная сила</translation>
    </message>
    <message>
        <source>Easiest</source>
        <translation>Самый лёгкий</translation>
    </message>
    <message>
        <source>Often leaves pieces to be taken. For your first games.</source>
        <translation>Часто оставляет шашки под боем. Для первых партий.</translation>
    </message>
    <message>
        <source>Still leaves a piece to be taken now and then.</source>
        <translation>Иногда ещё оставляет шашку под боем.</translation>
    </message>
    <message>
        <source>Leaves nothing to be taken, but walks into simple shots.</source>
        <translation>Шашек не подставляет, но попадается на простые удары.</translation>
    </message>
    <message>
        <source>Sees a two-for-one coming, and misses longer shots.</source>
        <translation>Видит удар «две за одну», а более длинные пропускает.</translation>
    </message>
    <message>
        <source>Sees short combinations, and plays loosely between them.</source>
        <translation>Видит короткие комбинации, но играет без плана.</translation>
    </message>
    <message>
        <source>Sees most combinations, but can be outplayed slowly.</source>
        <translation>Видит почти все комбинации, но его можно переиграть.</translation>
    </message>
    <message>
        <source>Sees long combinations, and seldom plays a weak move.</source>
        <translation>Видит длинные комбинации и редко делает слабые ходы.</translation>
    </message>
    <message>
        <source>Knows seven moves of the book, and errs only a little.</source>
        <translation>Знает семь ходов теории и ошибается лишь в мелочах.</translation>
    </message>
    <message>
        <source>Knows ten moves of the book, and nearly always finds the best.</source>
        <translation>Знает десять ходов теории и почти всегда находит лучший ход.</translation>
    </message>
    <message>
        <source>The whole engine, with its book and endgame tables.</source>
        <translation>Движок в полную силу, с книгой и таблицами окончаний.</translation>
    </message>
    <message>
        <source>Gives a piece at most chances, and runs short. For your first games.</source>
        <translation>Отдаёт шашки при первой возможности. Для первых партий.</translation>
    </message>
    <message>
        <source>Still thinks that fewer pieces are always better.</source>
        <translation>Ещё считает, что чем меньше шашек, тем лучше.</translation>
    </message>
    <message>
        <source>Gives pieces a little too gladly, and looks one move ahead.</source>
        <translation>Отдаёт слишком охотно и смотрит на ход вперёд.</translation>
    </message>
    <message>
        <source>Keeps its pieces until they are needed, but misses long feeds.</source>
        <translation>Бережёт шашки, но не видит длинных отдач.</translation>
    </message>
    <message>
        <source>Sees a short feed coming, and plays loosely otherwise.</source>
        <translation>Видит короткие отдачи, в остальном играет неточно.</translation>
    </message>
    <message>
        <source>Sees most feeds, but can be outplayed slowly.</source>
        <translation>Видит большинство отдач, но его можно переиграть.</translation>
    </message>
    <message>
        <source>Sees long feeds, and seldom plays a weak move.</source>
        <translation>Видит длинные отдачи и редко делает слабый ход.</translation>
    </message>
    <message>
        <source>Knows four moves of the book, and errs only a little.</source>
        <translation>Знает четыре хода теории и ошибается лишь слегка.</translation>
    </message>
    <message>
        <source>Knows five moves of the book, and nearly always finds the best.</source>
        <translation>Знает пять ходов теории и почти всегда находит лучший.</translation>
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
    <name>Migration</name>
    <message>
        <source>The data of players who were removed earlier was still on this computer. It is now in %1, which you may delete.</source>
        <translation>На этом компьютере оставались данные удалённых игроков. Теперь они в папке %1, её можно удалить.</translation>
    </message>
</context>
<context>
    <name>MoveSign</name>
    <message>
        <source>Only move</source>
        <translation>Единственный ход</translation>
    </message>
    <message>
        <source>The position is equal</source>
        <translation>Позиция равная</translation>
    </message>
    <message>
        <source>The position is unclear</source>
        <translation>Позиция неясная</translation>
    </message>
    <message>
        <source>White is slightly better</source>
        <translation>У белых немного лучше</translation>
    </message>
    <message>
        <source>Black is slightly better</source>
        <translation>У чёрных немного лучше</translation>
    </message>
    <message>
        <source>White is clearly better</source>
        <translation>У белых перевес</translation>
    </message>
    <message>
        <source>Black is clearly better</source>
        <translation>У чёрных перевес</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>У белых выиграно</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>У чёрных выиграно</translation>
    </message>
</context>
<context>
    <name>PdnWords</name>
    <message>
        <source>This text is not a position, a game or a line of moves.</source>
        <translation>Этот текст — не позиция, не партия и не ходы.</translation>
    </message>
    <message>
        <source>White&apos;s move %1: %2</source>
        <translation>%1-й ход белых. %2</translation>
    </message>
    <message>
        <source>Black&apos;s move %1: %2</source>
        <translation>%1-й ход чёрных. %2</translation>
    </message>
    <message>
        <source>The game is longer than the limit of %1 MiB.</source>
        <translation>Партия длиннее предела в %1 МиБ.</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of %1.</source>
        <translation>Вложенность вариантов превышает предел: %1.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. The file is damaged, or is in another encoding.</source>
        <translation>Эта строка не в UTF-8. Файл повреждён или записан в другой кодировке.</translation>
    </message>
    <message>
        <source>The tag is not closed: %1</source>
        <translation>Тег не закрыт: %1</translation>
    </message>
    <message>
        <source>The FEN tag is not valid. %1</source>
        <translation>Ошибка в теге FEN. %1</translation>
    </message>
    <message>
        <source>A comment is opened with { and never closed.</source>
        <translation>Комментарий открыт скобкой { и не закрыт.</translation>
    </message>
    <message>
        <source>A variation is opened with ( and never closed.</source>
        <translation>Вариант открыт скобкой ( и не закрыт.</translation>
    </message>
    <message>
        <source>There is a ) with no variation to close.</source>
        <translation>Скобка ) не закрывает никакого варианта.</translation>
    </message>
    <message>
        <source>The Result tag says %1, but the moves end with %2.</source>
        <translation>В теге Result указано %1, а после ходов стоит %2.</translation>
    </message>
    <message>
        <source>Game %1, line %2. %3</source>
        <translation>Партия %1, строка %2. %3</translation>
    </message>
    <message>
        <source>Most of these games are illegal in Russian draughts. They may have been played by other rules.</source>
        <translation>Большинство этих партий невозможны в русских шашках. Вероятно, они сыграны по другим правилам.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 GiB.</source>
        <translation>Файл %1 больше предела в %2 ГиБ.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
    <message>
        <source>Another program is writing %1. Try again in a moment.</source>
        <translation>Другая программа записывает %1. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>Reading %1 was cancelled.</source>
        <translation>Чтение %1 отменено.</translation>
    </message>
    <message>
        <source>%1 would grow past the limit of %2 GiB.</source>
        <translation>Файл %1 превысил бы предел в %2 ГиБ.</translation>
    </message>
    <message>
        <source>Move %1 is numbered %2.</source>
        <translation>У хода %1 стоит номер %2.</translation>
    </message>
    <message>
        <source>Move %1 is missing, or the moves are numbered wrongly.</source>
        <translation>Пропущен ход %1 или сбита нумерация.</translation>
    </message>
    <message>
        <source>Moves %1 to %2 are missing, or the moves are numbered wrongly.</source>
        <translation>Пропущены ходы с %1 по %2 или сбита нумерация.</translation>
    </message>
    <message>
        <source>The game has two different FEN tags or starting positions.</source>
        <translation>В партии два разных тега FEN или две начальные позиции.</translation>
    </message>
    <message>
        <source>“%1” in the list of pieces is not understood.</source>
        <translation>В списке шашек непонятно «%1».</translation>
    </message>
    <message>
        <source>The position lists the pieces of one side only: %1</source>
        <translation>В позиции перечислены шашки только одной стороны: %1</translation>
    </message>
    <message>
        <source>“%1” is a null move, which cannot be played.</source>
        <translation>«%1» — пропуск хода, так играть нельзя.</translation>
    </message>
    <message>
        <source>A new position is set up between two moves.</source>
        <translation>Между двумя ходами задана новая позиция.</translation>
    </message>
    <message>
        <source>%1 The rest of the variation %2 is kept as a comment.</source>
        <translation>%1 Остаток варианта %2 сохранён как комментарий.</translation>
    </message>
    <message>
        <source>%1 The rest of the game is kept as a comment.</source>
        <translation>%1 Остаток партии сохранён как комментарий.</translation>
    </message>
    <message>
        <source>%1 is taken as part of a remark, not as a move of the game.</source>
        <translation>%1 считается частью примечания, а не ходом партии.</translation>
    </message>
    <message>
        <source>Words beside the position are not understood, and are kept as text: %1</source>
        <translation>Слова рядом с позицией не поняты и сохранены как текст: %1</translation>
    </message>
    <message>
        <source>It is not clear which pieces “%1” refers to. Check the kings.</source>
        <translation>Неясно, к каким шашкам относится «%1». Проверьте дамки.</translation>
    </message>
    <message>
        <source>It is not clear whose move it is. Check the side to move.</source>
        <translation>Неясно, чей ход. Проверьте очередь хода.</translation>
    </message>
    <message>
        <source>The position counts %1 for a side, but lists %2.</source>
        <translation>Число шашек не сходится: указано %1, перечислено %2.</translation>
    </message>
    <message>
        <source>The text above the moves names squares, but is not taken as their starting position: %1</source>
        <translation>В тексте над ходами названы поля, но начальной позицией он не считается: %1</translation>
    </message>
    <message>
        <source>There are more than %1 warnings; the rest are left out.</source>
        <translation>Предупреждений больше %1; остальные не показаны.</translation>
    </message>
    <message>
        <source>Game %1, line %2. Warning: %3</source>
        <translation>Партия %1, строка %2. Предупреждение: %3</translation>
    </message>
    <message>
        <source>%1 is in %2, which this system cannot decode.</source>
        <translation>Файл %1 записан в кодировке %2, которую эта система не читает.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>Ещё предупреждений: %1.</translation>
    </message>
    <message>
        <source>This is not a variant that Shashki plays but another game: %1.</source>
        <translation>В эту игру программа не играет: %1.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 games in a base.</source>
        <translation>%1 выходит за предел: в базе может быть не больше %2 партий.</translation>
    </message>
    <message>
        <source>This is not PDN as the program writes it: %1</source>
        <translation>Это не тот PDN, который пишет программа: %1</translation>
    </message>
    <message>
        <source>The index of %1 was damaged, and is built again. Try again in a moment.</source>
        <translation>Индекс базы %1 был повреждён и строится заново. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>There is not enough memory for %1.</source>
        <translation>Не хватает памяти для %1.</translation>
    </message>
    <message>
        <source>The Variant tag “%1” is not understood. Shashki plays Russian and Brazilian draughts, and giveaway.</source>
        <translation>Тег Variant «%1» не распознан. Программа играет в русские и бразильские шашки и в поддавки.</translation>
    </message>
    <message>
        <source>The Solver tag “%1” is not understood. It has to be White or Black.</source>
        <translation>Тег Solver «%1» не распознан. В нём должны быть указаны белые или чёрные.</translation>
    </message>
    <message>
        <source>This stands among the answers, but matches no single problem above: %1</source>
        <translation>Это стоит среди ответов, но неясно, к какому заданию относится: %1</translation>
    </message>
    <message>
        <source>It is not clear whether the game goes on with “%1” or with “%2”.</source>
        <translation>Неясно, как продолжается партия: «%1» или «%2».</translation>
    </message>
    <message>
        <source>%1 stands in a sentence, and is taken as part of the game.</source>
        <translation>%1 стоит внутри предложения и принято за часть партии.</translation>
    </message>
    <message>
        <source>%1 fits nowhere in the game, and is kept as words.</source>
        <translation>%1 не подходит ни к одному месту партии и оставлено текстом.</translation>
    </message>
    <message>
        <source>“%1” is taken as a scanner&apos;s slip for %2.</source>
        <translation>«%1» похоже на ошибку распознавания и прочитано как %2.</translation>
    </message>
    <message>
        <source>The Variant tag “%1” is not understood, so the GameType tag gives the rules.</source>
        <translation>Тег Variant «%1» не распознан, поэтому правила взяты из тега GameType.</translation>
    </message>
    <message>
        <source>The rules are taken from the title: %1.</source>
        <translation>Правила взяты из заголовка: %1.</translation>
    </message>
    <message>
        <source>The game starts with the men of a ballot displaced: %1.</source>
        <translation>Партия начинается с перестановки шашек по жеребьёвке: %1.</translation>
    </message>
    <message>
        <source>These squares are taken neither as pieces nor as moves, and are kept as words: %1</source>
        <translation>Эти поля не приняты ни за шашки, ни за ходы и оставлены текстом: %1</translation>
    </message>
    <message>
        <source>%1 is not a file of games but %2.</source>
        <translation>%1 — не файл с партиями, а %2.</translation>
    </message>
</context>
<context>
    <name>ProofWords</name>
    <message>
        <source>Engine&apos;s estimate, not proven</source>
        <translation>Оценка движка, не доказано</translation>
    </message>
    <message>
        <source>White cannot lose</source>
        <translation>Белые не проигрывают</translation>
    </message>
    <message>
        <source>Black cannot lose</source>
        <translation>Чёрные не проигрывают</translation>
    </message>
    <message>
        <source>Draw, proven</source>
        <translation>Ничья, доказано</translation>
    </message>
    <message>
        <source>White wins, proven</source>
        <translation>Белые выигрывают, доказано</translation>
    </message>
    <message>
        <source>Black wins, proven</source>
        <translation>Чёрные выигрывают, доказано</translation>
    </message>
    <message>
        <source>White wins in theory, proven</source>
        <translation>Белые выигрывают в теории, доказано</translation>
    </message>
    <message>
        <source>Black wins in theory, proven</source>
        <translation>Чёрные выигрывают в теории, доказано</translation>
    </message>
</context>
<context>
    <name>PuzzleTheme</name>
    <message>
        <source>Winning material</source>
        <translation>Выигрыш материала</translation>
    </message>
    <message>
        <source>Breakthrough to a king</source>
        <translation>Прорыв в дамки</translation>
    </message>
    <message>
        <source>Turkish strike</source>
        <translation>Турецкий удар</translation>
    </message>
    <message>
        <source>Crowning in mid-capture</source>
        <translation>Превращение в дамку во время боя</translation>
    </message>
    <message>
        <source>Trapping a king</source>
        <translation>Поимка дамки</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Запирание</translation>
    </message>
    <message>
        <source>Quiet first move</source>
        <translation>Тихий первый ход</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Две за одну</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Любки</translation>
    </message>
    <message>
        <source>Attacking a loose man</source>
        <translation>Нападение на шашку</translation>
    </message>
    <message>
        <source>The lattice</source>
        <translation>Решето</translation>
    </message>
    <message>
        <source>The free move</source>
        <translation>Роздых</translation>
    </message>
    <message>
        <source>Removing a guard</source>
        <translation>Устранение защитника</translation>
    </message>
    <message>
        <source>The decoy</source>
        <translation>Завлечение</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>Оппозиция</translation>
    </message>
</context>
<context>
    <name>ResultsWords</name>
    <message>
        <source>The file is larger than the limit of 16 MiB.</source>
        <translation>Файл больше допустимых 16 МиБ.</translation>
    </message>
    <message>
        <source>This is not a file of a pupil&apos;s results.</source>
        <translation>Это не файл с результатами ученика.</translation>
    </message>
    <message>
        <source>These results come from a newer version of the program.</source>
        <translation>Эти результаты сохранены более новой версией программы.</translation>
    </message>
    <message>
        <source>These results are damaged.</source>
        <translation>Файл с результатами повреждён.</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Forced move</source>
        <translation>Вынужденный ход</translation>
    </message>
    <message>
        <source>Book move</source>
        <translation>Теоретический ход</translation>
    </message>
</context>
<context>
    <name>SolutionWords</name>
    <message>
        <source>The solution is sound: it wins.</source>
        <translation>Решение верно: оно выигрывает.</translation>
    </message>
    <message>
        <source>The solution is sound: it draws.</source>
        <translation>Решение верно: оно ведёт к ничьей.</translation>
    </message>
    <message>
        <source>The solution is not sound: %1 does not win.</source>
        <translation>Решение неверно: %1 не выигрывает.</translation>
    </message>
    <message>
        <source>The solution is not sound: %1 does not draw.</source>
        <translation>Решение неверно: %1 не ведёт к ничьей.</translation>
    </message>
    <message>
        <source>The defence: %1.</source>
        <translation>Опровержение: %1.</translation>
    </message>
    <message>
        <source>The study is not sound: there is no win.</source>
        <translation>Этюд не решается: выигрыша нет.</translation>
    </message>
    <message>
        <source>The study is not sound: there is no draw.</source>
        <translation>Этюд не решается: ничьей нет.</translation>
    </message>
    <message>
        <source>No win was found.</source>
        <translation>Выигрыш не найден.</translation>
    </message>
    <message>
        <source>No draw was found.</source>
        <translation>Ничья не найдена.</translation>
    </message>
    <message>
        <source>%1 does not seem to win.</source>
        <translation>%1, по-видимому, не выигрывает.</translation>
    </message>
    <message>
        <source>%1 does not seem to draw.</source>
        <translation>%1, по-видимому, не ведёт к ничьей.</translation>
    </message>
    <message>
        <source>The task is a draw, but there is even a win.</source>
        <translation>Задание — ничья, но здесь есть и выигрыш.</translation>
    </message>
    <message>
        <source>There is a win.</source>
        <translation>Выигрыш есть.</translation>
    </message>
    <message>
        <source>There is a draw.</source>
        <translation>Ничья есть.</translation>
    </message>
    <message>
        <source>There seems to be a win.</source>
        <translation>Выигрыш, по-видимому, есть.</translation>
    </message>
    <message>
        <source>There seems to be a draw.</source>
        <translation>Ничья, по-видимому, есть.</translation>
    </message>
    <message>
        <source>The solution seems to win.</source>
        <translation>Решение, по-видимому, выигрывает.</translation>
    </message>
    <message>
        <source>The solution seems to draw.</source>
        <translation>Решение, по-видимому, ведёт к ничьей.</translation>
    </message>
    <message>
        <source>Engine&apos;s estimate, not proven.</source>
        <translation>Оценка движка, не доказано.</translation>
    </message>
    <message>
        <source>Proven. Which other moves reach the goal is the engine&apos;s estimate.</source>
        <translation>Доказано. Побочные решения и дуали — по оценке движка.</translation>
    </message>
    <message>
        <source>Proven. No other move reaches the goal.</source>
        <translation>Доказано. Побочных решений и дуалей нет.</translation>
    </message>
    <message>
        <source>Proven.</source>
        <translation>Доказано.</translation>
    </message>
    <message>
        <source>Slower wins</source>
        <translation>Более долгие выигрыши</translation>
    </message>
    <message>
        <source>Changes of order</source>
        <translation>Перестановки ходов</translation>
    </message>
    <message>
        <source>Losses of time</source>
        <translation>Потери времени</translation>
    </message>
    <message>
        <source>Second solutions and duals</source>
        <translation>Побочные решения; дуали</translation>
    </message>
    <message>
        <source>The solution: %1.</source>
        <translation>Решение: %1.</translation>
    </message>
    <message>
        <source>Then, for example: %1.</source>
        <translation>Далее, например: %1.</translation>
    </message>
    <message>
        <source>Best play: %1.</source>
        <translation>Лучшая игра: %1.</translation>
    </message>
</context>
<context>
    <name>StateWords</name>
    <message>
        <source>It was left as it is, and nothing will be saved over it.</source>
        <translation>Он оставлен как есть и не будет перезаписан.</translation>
    </message>
    <message>
        <source>It was kept as %1.</source>
        <translation>Он сохранён под именем %1.</translation>
    </message>
    <message>
        <source>The file %1 is damaged.</source>
        <translation>Файл %1 повреждён.</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer version of Shashki.</source>
        <translation>Файл %1 создан более новой версией программы.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Не удаётся прочитать файл %1: %2.</translation>
    </message>
    <message>
        <source>The record “%2” in %1 is damaged. It was set aside in that file.</source>
        <translation>Запись «%2» в файле %1 повреждена. Она отложена в том же файле.</translation>
    </message>
    <message>
        <source>Players, progress and open games were taken from the copy of %1.</source>
        <translation>Игроки, их успехи и открытые партии взяты из копии от %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Не удаётся сохранить %1: %2.</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>The game ends level.</source>
        <translation>В конце позиция равная.</translation>
    </message>
    <message>
        <source>White ends with the better game.</source>
        <translation>В конце лучше у белых.</translation>
    </message>
    <message>
        <source>Black ends with the better game.</source>
        <translation>В конце лучше у чёрных.</translation>
    </message>
    <message>
        <source>Neither side made an error.</source>
        <translation>Обе стороны обошлись без ошибок.</translation>
    </message>
    <message>
        <source>No one move turned the game.</source>
        <translation>Переломного хода не было.</translation>
    </message>
    <message>
        <source>Errors in all: %1 by White and %2 by Black.</source>
        <translation>Всего ошибок: у белых %1, у чёрных %2.</translation>
    </message>
    <message>
        <source>Review the game again to learn why.</source>
        <translation>Чтобы узнать причину, разберите партию заново.</translation>
    </message>
    <message>
        <source>The costliest move was %1, though it did not turn the game.</source>
        <translation>Дороже всего обошёлся ход %1, хотя перелома он не вызвал.</translation>
    </message>
    <message>
        <source>in a level position</source>
        <translation>в равной позиции</translation>
    </message>
    <message>
        <source>where White was well on top</source>
        <translation>когда у белых был большой перевес</translation>
    </message>
    <message>
        <source>where Black was well on top</source>
        <translation>когда у чёрных был большой перевес</translation>
    </message>
    <message>
        <source>where White stood better</source>
        <translation>когда лучше стояли белые</translation>
    </message>
    <message>
        <source>where Black stood better</source>
        <translation>когда лучше стояли чёрные</translation>
    </message>
    <message>
        <source>The game turned at %1, %2.</source>
        <translation>Перелом наступил на ходу %1, %2.</translation>
    </message>
    <message>
        <source>It turned again at %1, %2.</source>
        <translation>Новый перелом — на ходу %1, %2.</translation>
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
        <translation>Файл таблиц окончаний %1 повреждён: %2.</translation>
    </message>
    <message>
        <source>Another program is already building endgame tables in %1. Try again when it has finished.</source>
        <translation>Другая программа уже строит таблицы окончаний в %1. Повторите, когда она закончит.</translation>
    </message>
    <message>
        <source>The disk is full: the endgame tables need about %1 more for %2.</source>
        <translation>На диске нет места: для таблиц окончаний в %2 нужно ещё около %1.</translation>
    </message>
    <message>
        <source>Cannot write the endgame tables to %1: %2.</source>
        <translation>Не удаётся записать таблицы окончаний в %1: %2.</translation>
    </message>
    <message>
        <source>The endgame table %1 changed while it was being read. Try again.</source>
        <translation>Файл таблиц окончаний %1 изменился во время чтения. Повторите попытку.</translation>
    </message>
    <message>
        <source>There is not enough memory for these endgame tables.</source>
        <translation>Для этих таблиц окончаний не хватает памяти.</translation>
    </message>
    <message>
        <source>Cancelled. The finished tables are kept.</source>
        <translation>Отменено. Готовые таблицы сохранены.</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 ГБ</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 МБ</translation>
    </message>
    <message>
        <source>Building these endgame tables takes %1 of free memory. Close other programs, or choose fewer pieces.</source>
        <translation>Для расчёта этих таблиц окончаний нужно %1 свободной памяти. Закройте другие программы или выберите меньше шашек.</translation>
    </message>
</context>
<context>
    <name>TacticsCourse</name>
    <message>
        <source>Capturing is compulsory, so you can make an enemy man go where you want it. Give one man, so that the man who takes it lands where you can take two.</source>
        <translation>Бить обязательно, поэтому чужую шашку можно привести туда, куда вам нужно. Отдайте одну шашку так, чтобы после боя забрать две.</translation>
    </message>
    <message>
        <source>Step in between two enemy men on one diagonal. You attack both, and only one can get away. First check that neither of them can jump you.</source>
        <translation>Встаньте между двумя шашками соперника на одной диагонали. Под боем обе, а уйти может только одна. Сначала проверьте, не побьют ли вас.</translation>
    </message>
    <message>
        <source>A man is loose when the square behind it is empty and no friend can fill it. Attack it from the side that leaves it nowhere safe to go.</source>
        <translation>Шашка беззащитна, если поле за ней пусто и закрыть его некому. Нападите на неё с той стороны, откуда ей некуда уйти.</translation>
    </message>
    <message>
        <source>Men that stand with gaps between them form a lattice. Find the road through the gaps, then give a man to open the way in, and take three or more.</source>
        <translation>Шашки, стоящие с промежутками, образуют решето. Найдите дорогу через эти промежутки, отдайте шашку, чтобы открыть вход, и заберите три или больше.</translation>
    </message>
    <message>
        <source>When your man is attacked, you know the next move: the capture is compulsory. Do not defend. Spend your free move on a blow that follows the capture.</source>
        <translation>Когда на вашу шашку напали, следующий ход соперника известен: он обязан бить. Это роздых. Не защищайтесь, а свободным ходом подготовьте удар.</translation>
    </message>
    <message>
        <source>One enemy man stands on the square where you need to land. Give it something to take. It has to leave, and your road is open.</source>
        <translation>Шашка соперника стоит на поле, куда вам нужно попасть. Дайте ей побить: она обязана уйти, и дорога откроется.</translation>
    </message>
    <message>
        <source>Your capture would be long if an enemy man stood on one more square. Give a man to lure it there, and then strike.</source>
        <translation>Удар был бы длинным, если бы шашка соперника стояла ещё на одном поле. Завлеките её туда жертвой и бейте.</translation>
    </message>
    <message>
        <source>A king is worth about three men. Give one or two to clear the road to the last row, if the king will then stop the men that are left.</source>
        <translation>Дамка стоит примерно трёх простых. Отдайте одну или две, чтобы расчистить путь к последнему ряду, если дамка потом задержит остальные шашки.</translation>
    </message>
    <message>
        <source>A man that touches the last row in a capture is a king at once, and flies on in the same move. Look at what stands on the diagonal beyond.</source>
        <translation>Простая, попав при бое на последний ряд, сразу становится дамкой и тем же ходом бьёт дальше. Смотрите, что стоит на диагонали за дамочным полем.</translation>
    </message>
    <message>
        <source>Captured men stay on the board until the move ends, and none is jumped twice. Lead the king round until such a man stops it, right where you can take it.</source>
        <translation>Побитые шашки остаются на доске до конца хода, и дважды их бить нельзя. Проведите дамку по кругу, чтобы такая шашка остановила её под вашим ударом.</translation>
    </message>
    <message>
        <source>A king has to capture too. Offer it a man, so that each square where it can land is under your attack.</source>
        <translation>Дамка тоже обязана бить. Подставьте ей шашку так, чтобы каждое поле, куда она может встать, было у вас под боем.</translation>
    </message>
    <message>
        <source>Whoever has no move loses, however many men are left. Pin the enemy men to the edge, until each move that remains gives one away.</source>
        <translation>Кому нечем ходить, тот проиграл, сколько бы шашек у него ни было. Прижмите шашки соперника к борту, чтобы любой его ход отдавал шашку.</translation>
    </message>
    <message>
        <source>When men face each other across one square, whoever has to move loses a man. Choose the move after which it is your opponent who must give way.</source>
        <translation>Когда шашки стоят друг против друга через поле, шашку теряет тот, чей ход. Выберите ход, после которого уступать придётся сопернику.</translation>
    </message>
</context>
<context>
    <name>TaskWords</name>
    <message>
        <source>Difficulty %1</source>
        <translation>Сложность %1</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Watch the line first</source>
        <translation>Сначала посмотрите вариант</translation>
    </message>
    <message>
        <source>In the game you played %1.</source>
        <translation>В партии вы сыграли %1.</translation>
    </message>
    <message>
        <source>This lesson needs the endgame tables of %1 pieces, which are not built yet.</source>
        <translation>Для этого урока нужны таблицы окончаний до %1 шашек, а они ещё не построены.</translation>
    </message>
    <message>
        <source>The arrow keys step through it. Then play it from memory.</source>
        <translation>Листать его можно стрелками. Потом сыграйте по памяти.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>The win took too long.</source>
        <translation>Выигрыш слишком затянулся.</translation>
    </message>
    <message>
        <source>This is the solution. The arrow keys step through it.</source>
        <translation>Вот решение. Его можно листать стрелками.</translation>
    </message>
    <message>
        <source>This is an earlier position. Press End to go on.</source>
        <translation>Это прежняя позиция. Чтобы продолжить, нажмите End.</translation>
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
        <source>Go on with any sound move.</source>
        <translation>Продолжайте любым надёжным ходом.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Подсказка: %1.</translation>
    </message>
    <message>
        <source>Hint: move the piece on %1.</source>
        <translation>Подсказка: ходите шашкой %1.</translation>
    </message>
    <message>
        <source>Hint: play %1.</source>
        <translation>Подсказка: сыграйте %1.</translation>
    </message>
    <message>
        <source>%1 is a sound move, but not the one that you prepared.</source>
        <translation>%1 — хороший ход, но вы готовили другой.</translation>
    </message>
    <message>
        <source>%1 is a sound move too, but this line goes another way.</source>
        <translation>%1 — тоже надёжный ход, но в этом варианте играют иначе.</translation>
    </message>
    <message>
        <source>%1 is good too, but the solution goes another way.</source>
        <translation>%1 — тоже хороший ход, но в решении другой.</translation>
    </message>
    <message>
        <source>%1 is a sound move.</source>
        <translation>%1 — надёжный ход.</translation>
    </message>
    <message>
        <source>%1 is right.</source>
        <translation>%1 — верно.</translation>
    </message>
    <message numerus="yes">
        <source>%1 keeps the win: %n more move(s) with the best play.</source>
        <translation>
            <numerusform>%1 сохраняет выигрыш: при лучшей игре ещё %n ход.</numerusform>
            <numerusform>%1 сохраняет выигрыш: при лучшей игре ещё %n хода.</numerusform>
            <numerusform>%1 сохраняет выигрыш: при лучшей игре ещё %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 сохраняет выигрыш.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 держит ничью.</translation>
    </message>
    <message>
        <source>%1 lets the win go: now it is a draw.</source>
        <translation>%1 упускает выигрыш: теперь ничья.</translation>
    </message>
    <message>
        <source>%1 loses.</source>
        <translation>%1 проигрывает.</translation>
    </message>
    <message>
        <source>%1 is the mistake of the game.</source>
        <translation>%1 — та самая ошибка из партии.</translation>
    </message>
    <message>
        <source>%1 is a weak move here.</source>
        <translation>%1 — здесь это слабый ход.</translation>
    </message>
    <message>
        <source>%1 is not the solution.</source>
        <translation>%1 — не решение.</translation>
    </message>
    <message>
        <source>%1 is not good enough.</source>
        <translation>%1 — недостаточно хороший ход.</translation>
    </message>
    <message>
        <source>That move is allowed, but the task is another.</source>
        <translation>Так ходить можно, но задание другое.</translation>
    </message>
    <message>
        <source>White answers %1.</source>
        <translation>Белые отвечают %1.</translation>
    </message>
    <message>
        <source>Black answers %1.</source>
        <translation>Чёрные отвечают %1.</translation>
    </message>
    <message>
        <source>You have played the line to its end.</source>
        <translation>Вариант сыгран до конца.</translation>
    </message>
    <message>
        <source>Solved: %1 is the best move.</source>
        <translation>Решено: %1 — лучший ход.</translation>
    </message>
    <message>
        <source>Solved: %1 is a good move.</source>
        <translation>Решено: %1 — хороший ход.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>You have held the draw for %1 moves.</source>
        <translation>Вы удержали ничью в течение %1 ходов.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>You will get it again, to solve it without a slip.</source>
        <translation>Это задание вернётся, чтобы вы решили его без ошибок.</translation>
    </message>
    <message>
        <source>Play the line as White</source>
        <translation>Сыграйте вариант белыми</translation>
    </message>
    <message>
        <source>Play the line as Black</source>
        <translation>Сыграйте вариант чёрными</translation>
    </message>
    <message>
        <source>Find White&apos;s best move</source>
        <translation>Найдите лучший ход белых</translation>
    </message>
    <message>
        <source>Find Black&apos;s best move</source>
        <translation>Найдите лучший ход чёрных</translation>
    </message>
    <message>
        <source>White to move and win</source>
        <translation>Белые начинают и выигрывают</translation>
    </message>
    <message>
        <source>Black to move and win</source>
        <translation>Чёрные начинают и выигрывают</translation>
    </message>
    <message>
        <source>Black moves, White wins</source>
        <translation>Ход чёрных, белые выигрывают</translation>
    </message>
    <message>
        <source>White moves, Black wins</source>
        <translation>Ход белых, чёрные выигрывают</translation>
    </message>
    <message>
        <source>White to move and draw</source>
        <translation>Белые начинают и делают ничью</translation>
    </message>
    <message>
        <source>Black to move and draw</source>
        <translation>Чёрные начинают и делают ничью</translation>
    </message>
    <message>
        <source>Black moves, White draws</source>
        <translation>Ход чёрных, белые делают ничью</translation>
    </message>
    <message>
        <source>White moves, Black draws</source>
        <translation>Ход белых, чёрные делают ничью</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Задание %1</translation>
    </message>
    <message>
        <source>After %1 the game is level.</source>
        <translation>После %1 игра равна.</translation>
    </message>
    <message>
        <source>After %1 you stand worse.</source>
        <translation>После %1 у вас хуже.</translation>
    </message>
    <message>
        <source>After %1 you stand better, but there was more.</source>
        <translation>После %1 у вас лучше, но можно было добиться большего.</translation>
    </message>
    <message>
        <source>That is the plan. The arrow keys show how it goes on.</source>
        <translation>Верный план. Стрелки покажут продолжение.</translation>
    </message>
    <message>
        <source>Well done: your advantage has brought you material.</source>
        <translation>Отлично: перевес принёс вам материал.</translation>
    </message>
    <message>
        <source>Find White&apos;s plan</source>
        <translation>Найдите план белых</translation>
    </message>
    <message>
        <source>Find Black&apos;s plan</source>
        <translation>Найдите план чёрных</translation>
    </message>
    <message>
        <source>Play it out, until you win material</source>
        <translation>Разыграйте позицию до выигрыша материала</translation>
    </message>
    <message>
        <source>%1 misses the win.</source>
        <translation>Ход %1 упускает выигрыш.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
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
        <translation>Число &amp;вариантов</translation>
    </message>
    <message>
        <source>T&amp;hreads</source>
        <translation>Число по&amp;токов</translation>
    </message>
    <message>
        <source>Hash &amp;memory, MB</source>
        <translation>Размер &amp;хеша, МБ</translation>
    </message>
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
        <translation>По таблицам проигрывают все ходы</translation>
    </message>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 win</source>
        <translation>
            <numerusform>По таблицам выигрывает %n ход из %1</numerusform>
            <numerusform>По таблицам выигрывают %n хода из %1</numerusform>
            <numerusform>По таблицам выигрывают %n ходов из %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tables: %n move(s) of %1 draw</source>
        <translation>
            <numerusform>По таблицам к ничьей ведёт %n ход из %1</numerusform>
            <numerusform>По таблицам к ничьей ведут %n хода из %1</numerusform>
            <numerusform>По таблицам к ничьей ведут %n ходов из %1</numerusform>
        </translation>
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
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation>%1, глубина %2</translation>
    </message>
    <message>
        <source>%1, by the tables</source>
        <translation>%1, по таблицам</translation>
    </message>
    <message>
        <source>White wins: %1, draws: %2, Black wins: %3</source>
        <translation>Побед белых: %1, ничьих: %2, побед чёрных: %3</translation>
    </message>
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
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Осталось времени: %1</translation>
    </message>
    <message>
        <source>Time taken: %1</source>
        <translation>Потрачено на ход: %1</translation>
    </message>
    <message>
        <source>Better was %1 (%2).</source>
        <translation>Лучше было %1 (%2).</translation>
    </message>
    <message>
        <source>The engine prefers %1 (%2).</source>
        <translation>Движок предпочитает %1 (%2).</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>тур %1</translation>
    </message>
    <message>
        <source>Notes by %1</source>
        <translation>Примечания: %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Picture of the &amp;board</source>
        <translation>Изображение &amp;доски</translation>
    </message>
    <message>
        <source>&amp;Copy as PNG</source>
        <translation>&amp;Копировать как PNG</translation>
    </message>
    <message>
        <source>&amp;Save as PNG…</source>
        <translation>&amp;Сохранить в PNG…</translation>
    </message>
    <message>
        <source>C&amp;opy as SVG</source>
        <translation>К&amp;опировать как SVG</translation>
    </message>
    <message>
        <source>Sa&amp;ve as SVG…</source>
        <translation>Со&amp;хранить в SVG…</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>&amp;Чёрно-белое</translation>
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
        <source>Print the game</source>
        <translation>Печать партии</translation>
    </message>
    <message>
        <source>&amp;Comments</source>
        <translation>&amp;Комментарии</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Варианты</translation>
    </message>
    <message>
        <source>&amp;Black at the bottom</source>
        <translation>&amp;Чёрные внизу</translation>
    </message>
    <message>
        <source>&amp;Diagrams</source>
        <translation>&amp;Диаграммы</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Key positions</source>
        <translation>Ключевые позиции</translation>
    </message>
    <message>
        <source>Every five moves</source>
        <translation>Каждые пять ходов</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Печать листа с заданиями</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Заголовок</translation>
    </message>
    <message>
        <source>&amp;Exercises on a page</source>
        <translation>З&amp;аданий на странице</translation>
    </message>
    <message>
        <source>&amp;What to print</source>
        <translation>&amp;Что печатать</translation>
    </message>
    <message>
        <source>Exercises and answers</source>
        <translation>Задания и ответы</translation>
    </message>
    <message>
        <source>Exercises only</source>
        <translation>Только задания</translation>
    </message>
    <message>
        <source>Answers only</source>
        <translation>Только ответы</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Изображения PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Рисунки SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Документы PDF (*.pdf)</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Файлы JSON (*.json)</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Сохранить в %1</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>The game is played on the dark squares, and White begins. A man moves one square diagonally forward, never back.</source>
        <translation>Играют на тёмных полях, начинают белые. Простая шашка ходит на одно поле вперёд по диагонали. Назад она не ходит.</translation>
    </message>
    <message>
        <source>Click a white man in the front row, then a square with a dot.</source>
        <translation>Щёлкните по белой шашке переднего ряда, затем по полю с точкой.</translation>
    </message>
    <message>
        <source>That is a move. The players take turns.</source>
        <translation>Это и есть ход. Соперники ходят по очереди.</translation>
    </message>
    <message>
        <source>Capturing is compulsory</source>
        <translation>Бить обязательно</translation>
    </message>
    <message>
        <source>A man captures by jumping over an enemy piece next to it, onto the free square behind. If you can capture, you must: no other move is allowed.</source>
        <translation>Простая бьёт, перепрыгивая через соседнюю чужую шашку на свободное поле за ней. Если можно бить, то бить нужно: другой ход сделать нельзя.</translation>
    </message>
    <message>
        <source>Jump from c3 over the black man to e5.</source>
        <translation>Прыгните с c3 через чёрную шашку на e5.</translation>
    </message>
    <message>
        <source>The captured man leaves the board.</source>
        <translation>Побитая шашка снимается с доски.</translation>
    </message>
    <message>
        <source>Capturing backward</source>
        <translation>Бой назад</translation>
    </message>
    <message>
        <source>A man cannot move backward, but it does capture backward, and that is compulsory too.</source>
        <translation>Ходить назад простая не может, а бить назад может, и это тоже обязательно.</translation>
    </message>
    <message>
        <source>Capture the black man that stands behind yours.</source>
        <translation>Побейте чёрную шашку, которая стоит позади вашей.</translation>
    </message>
    <message>
        <source>A man captures in all four directions.</source>
        <translation>Простая бьёт во все четыре стороны.</translation>
    </message>
    <message>
        <source>Several at once</source>
        <translation>Несколько за один ход</translation>
    </message>
    <message>
        <source>If a piece can jump again from where it lands, it must go on. Where there are different captures, you may choose any, even the smaller.</source>
        <translation>Если после прыжка можно бить дальше, бой продолжается. Когда бить можно по-разному, выбирайте любой бой, даже меньший.</translation>
    </message>
    <message>
        <source>Take three men in one move: from a3 to c5, e7 and g5.</source>
        <translation>Побейте три шашки одним ходом: с a3 на c5, e7 и g5.</translation>
    </message>
    <message>
        <source>Three in one move. They all leave the board when it ends.</source>
        <translation>Три за один ход. Их снимают с доски, когда ход закончен.</translation>
    </message>
    <message>
        <source>Crowning</source>
        <translation>Превращение в дамку</translation>
    </message>
    <message>
        <source>A man that reaches the far row is crowned and becomes a king.</source>
        <translation>Простая, которая дошла до последнего ряда, становится дамкой.</translation>
    </message>
    <message>
        <source>Move the man on c7 to the last row.</source>
        <translation>Пойдите шашкой c7 на последний ряд.</translation>
    </message>
    <message>
        <source>You have a king, which is far stronger than a man.</source>
        <translation>Теперь у вас дамка. Она намного сильнее простой.</translation>
    </message>
    <message>
        <source>The flying king</source>
        <translation>Ход дамки</translation>
    </message>
    <message>
        <source>A king moves along a diagonal over any number of free squares, forward or backward.</source>
        <translation>Дамка ходит по диагонали на любое число свободных полей, вперёд и назад.</translation>
    </message>
    <message>
        <source>Fly the king back to the corner a1.</source>
        <translation>Пойдите дамкой назад, в угол a1.</translation>
    </message>
    <message>
        <source>Across the whole board in one move.</source>
        <translation>Через всю доску за один ход.</translation>
    </message>
    <message>
        <source>The king captures</source>
        <translation>Бой дамкой</translation>
    </message>
    <message>
        <source>A king captures from any distance and lands on any free square beyond. If it can capture again from one of them, it must land there.</source>
        <translation>Дамка бьёт с любого расстояния и встаёт на любое свободное поле за побитой шашкой. Если с одного из них можно бить дальше, встать нужно на него.</translation>
    </message>
    <message>
        <source>Take two men: from a1 to e5, and on to h2.</source>
        <translation>Побейте две шашки: с a1 на e5 и дальше на h2.</translation>
    </message>
    <message>
        <source>A king may turn a corner after each jump.</source>
        <translation>После каждого прыжка дамка может повернуть.</translation>
    </message>
    <message>
        <source>Crowned on the way</source>
        <translation>В дамки во время боя</translation>
    </message>
    <message>
        <source>A man that reaches the far row during a capture is crowned at once, and goes on capturing as a king.</source>
        <translation>Простая, попавшая на последний ряд во время боя, сразу становится дамкой и бьёт дальше как дамка.</translation>
    </message>
    <message>
        <source>Jump from b6 to d8, and then fly to h4.</source>
        <translation>Побейте с b6 на d8 и дальше на h4.</translation>
    </message>
    <message>
        <source>It set out as a man and arrived as a king.</source>
        <translation>Начала ход простой, а закончила дамкой.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>You win when your opponent has no move: all their pieces are captured, or blocked. If neither side can win, the game is a draw.</source>
        <translation>Вы победили, если у соперника нет хода: все его шашки побиты или заперты. Если победить не может никто, это ничья.</translation>
    </message>
    <message>
        <source>Block the black man so that it can neither move nor jump.</source>
        <translation>Заприте чёрную шашку, чтобы она не могла ни ходить, ни бить.</translation>
    </message>
    <message>
        <source>Black has no move, so you have won. You are ready for a game!</source>
        <translation>У чёрных нет хода, вы победили. Можно играть партию!</translation>
    </message>
    <message>
        <source>Brazilian: take the most</source>
        <translation>Бразильские: бить большинство</translation>
    </message>
    <message>
        <source>Brazilian draughts differs from Russian in two rules. The first: you must choose the capture that takes the most pieces. A king counts as one.</source>
        <translation>Бразильские шашки отличаются от русских двумя правилами. Первое: бить нужно так, чтобы взять как можно больше шашек. Дамка считается за одну.</translation>
    </message>
    <message>
        <source>The man on h4 could take one, but that is not allowed. Take two, from a3.</source>
        <translation>Шашка h4 могла бы взять одну, но так нельзя. Возьмите две шашкой a3.</translation>
    </message>
    <message>
        <source>Only between captures of equal length is the choice yours.</source>
        <translation>Выбирать можно только между взятиями равной длины.</translation>
    </message>
    <message>
        <source>Brazilian: no crown in passing</source>
        <translation>Бразильские: без превращения на ходу</translation>
    </message>
    <message>
        <source>The second: a man is crowned only if its move ends on the far row. If it can jump on as a man, it must, and it stays a man.</source>
        <translation>Второе: шашка становится дамкой, только если закончила ход на последнем ряду. Если она может бить дальше как простая, то обязана бить и остаётся простой.</translation>
    </message>
    <message>
        <source>Jump from b6 to d8, and on to f6.</source>
        <translation>Бейте с b6 на d8 и дальше на f6.</translation>
    </message>
    <message>
        <source>It touched the far row and is still a man. All the other rules are the same.</source>
        <translation>Шашка побывала на последнем ряду и осталась простой. Остальные правила те же.</translation>
    </message>
    <message>
        <source>Giveaway: lose everything</source>
        <translation>Поддавки: отдать всё</translation>
    </message>
    <message>
        <source>In giveaway the pieces move as in Russian draughts, but you win when you have no pieces left, or no move. Capturing is still compulsory.</source>
        <translation>В поддавках шашки ходят так же, как в русских, но выигрывает тот, у кого не осталось шашек или ходов. Бить по-прежнему обязательно.</translation>
    </message>
    <message>
        <source>Put your last man where Black has to take it.</source>
        <translation>Поставьте последнюю шашку так, чтобы чёрным пришлось её взять.</translation>
    </message>
    <message>
        <source>Black must jump to c3, and then you have won.</source>
        <translation>Чёрные обязаны бить на c3, и вы выиграли.</translation>
    </message>
    <message>
        <source>Giveaway: do not hurry</source>
        <translation>Поддавки: не спешите</translation>
    </message>
    <message>
        <source>Giving pieces early usually loses: a lone piece can be made to eat a whole army. Keep your men, thin out the other side, and then feed it.</source>
        <translation>Кто отдаёт шашки рано, обычно проигрывает: одной шашке можно скормить целую армию. Берегите свои, оставьте сопернику поменьше, а потом отдавайте.</translation>
    </message>
    <message>
        <source>Make the black man take both of yours in one move.</source>
        <translation>Заставьте чёрную шашку взять обе ваши одним ходом.</translation>
    </message>
    <message>
        <source>Black must jump to c3 and on to e1, and you have won.</source>
        <translation>Чёрные обязаны бить на c3 и дальше на e1, и вы выиграли.</translation>
    </message>
    <message>
        <source>Has changes that are not saved</source>
        <translation>Есть несохранённые изменения</translation>
    </message>
    <message>
        <source>Search to find the rest</source>
        <translation>Остальные найдёт поиск</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Главный вариант</translation>
    </message>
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
        <translation>Выигрыш белых</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Выигрыш чёрных</translation>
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
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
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
        <source>Coach: %1 loses</source>
        <translation>Тренер: %1 проигрывает</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Последует %1.</translation>
    </message>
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
        <source>%1 s a move</source>
        <translation>%1 с на ход</translation>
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
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>This is an earlier position. Click the board to return.</source>
        <translation>Это одна из прошлых позиций. Щёлкните по доске, чтобы вернуться.</translation>
    </message>
    <message>
        <source>Time control: %1</source>
        <translation>Контроль: %1</translation>
    </message>
    <message>
        <source>A serious game that was interrupted, and so counts as one with help</source>
        <translation>Серьёзная партия была прервана и засчитывается как партия с подсказками</translation>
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
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Tactics course</source>
        <translation>Курс тактики</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Комбинации</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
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
        <source>My mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Кандидаты</translation>
    </message>
    <message>
        <source>By the tables</source>
        <translation>По таблицам</translation>
    </message>
    <message>
        <source>Kept: depth %1</source>
        <translation>Сохранённый анализ: глубина %1</translation>
    </message>
    <message>
        <source>now at %1</source>
        <translation>сейчас %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Только %1</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Без %1</translation>
    </message>
    <message>
        <source>Cannot move the endgame tables to %1: %2.</source>
        <translation>Не удаётся перенести таблицы окончаний в %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Выигрыш в %n ход</numerusform>
            <numerusform>Выигрыш в %n хода</numerusform>
            <numerusform>Выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>Проигрыш в %n ход</numerusform>
            <numerusform>Проигрыш в %n хода</numerusform>
            <numerusform>Проигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 only in theory</source>
        <translation>%1 только в теории</translation>
    </message>
    <message>
        <source>Drawn by the rules; in theory %1</source>
        <translation>Ничья по правилам; в теории: %1</translation>
    </message>
    <message>
        <source>Review the game again to learn why.</source>
        <translation>Чтобы узнать причину, разберите партию заново.</translation>
    </message>
    <message>
        <source>The computer played %1 and offers a draw. A move declines it.</source>
        <translation>Компьютер сыграл %1 и предлагает ничью. Чтобы отказаться, сделайте ход.</translation>
    </message>
    <message>
        <source>The computer tests your repertoire</source>
        <translation>Компьютер проверяет ваш репертуар</translation>
    </message>
    <message>
        <source>The computer opens as %1 does</source>
        <translation>Компьютер играет дебют, как %1</translation>
    </message>
    <message>
        <source>Read in another encoding</source>
        <translation>Прочитать в другой кодировке</translation>
    </message>
    <message>
        <source>Read it so</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Choose the line in which the names read rightly.</source>
        <translation>Выберите строку, в которой имена читаются правильно.</translation>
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
        <source>“%1” is taken to be in %2, in which its names read: %3</source>
        <translation>Файл «%1» прочитан в кодировке %2. Имена в нём выглядят так: %3</translation>
    </message>
    <message>
        <source>Other encodings…</source>
        <translation>Другие кодировки…</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Всё верно</translation>
    </message>
    <message>
        <source>“%1” is read as %2, and will be rewritten as UTF-8. The file as it is now will be kept as “%3”.</source>
        <translation>Файл «%1» прочитан в кодировке %2 и будет перезаписан в UTF-8. Нынешний файл сохранится как «%3».</translation>
    </message>
    <message>
        <source>Rewrite it</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>From the starting position</source>
        <translation>Из начальной позиции</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Заголовок:</translation>
    </message>
    <message>
        <source>Played:</source>
        <translation>Сыграно:</translation>
    </message>
    <message>
        <source>no moves</source>
        <translation>ходов нет</translation>
    </message>
    <message>
        <source>Variations:</source>
        <translation>Варианты:</translation>
    </message>
    <message>
        <source>Left as words:</source>
        <translation>Оставлено текстом:</translation>
    </message>
    <message>
        <source>position</source>
        <translation>позиция</translation>
    </message>
    <message>
        <source>moves of the game</source>
        <translation>ходы партии</translation>
    </message>
    <message>
        <source>moves in a remark</source>
        <translation>ходы в примечании</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>под сомнением</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Strategy course</source>
        <translation>Курс стратегии</translation>
    </message>
    <message>
        <source>Tables: the move counts are not settled</source>
        <translation>Таблицы: правила счёта ходов ещё не проверены</translation>
    </message>
    <message>
        <source>Position, %1 against %2</source>
        <translation>Позиция %1 на %2</translation>
    </message>
    <message>
        <source>Tables for spreadsheets (*.csv)</source>
        <translation>Электронные таблицы (*.csv)</translation>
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
        <source>Results and training progress are kept under this name.</source>
        <translation>Под этим именем хранятся результаты и ход обучения.</translation>
    </message>
    <message>
        <source>For the coach</source>
        <translation>Тренеру</translation>
    </message>
    <message>
        <source>Coach: %1 is a blunder</source>
        <translation>Тренер: %1 — грубая ошибка</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>international draughts</source>
        <translation>международные шашки</translation>
    </message>
    <message>
        <source>chess</source>
        <translation>шахматы</translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation>английские шашки</translation>
    </message>
    <message>
        <source>Italian draughts</source>
        <translation>итальянские шашки</translation>
    </message>
    <message>
        <source>pool checkers</source>
        <translation>пул чекерс</translation>
    </message>
    <message>
        <source>Spanish draughts</source>
        <translation>испанские шашки</translation>
    </message>
    <message>
        <source>Canadian draughts</source>
        <translation>канадские шашки</translation>
    </message>
    <message>
        <source>Portuguese draughts</source>
        <translation>португальские шашки</translation>
    </message>
    <message>
        <source>Czech draughts</source>
        <translation>чешские шашки</translation>
    </message>
    <message>
        <source>Turkish draughts</source>
        <translation>турецкие шашки</translation>
    </message>
    <message>
        <source>Thai draughts</source>
        <translation>тайские шашки</translation>
    </message>
    <message>
        <source>Frisian draughts</source>
        <translation>фризские шашки</translation>
    </message>
    <message>
        <source>Spantsiretti draughts</source>
        <translation>шашки Спанцирети</translation>
    </message>
    <message>
        <source>Brazilian giveaway</source>
        <translation>бразильские поддавки</translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device, so no file can have it</source>
        <translation>в Windows это имя занято устройством, и файл так назвать нельзя</translation>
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
        <translation>одинокая дамка 5 ходов удерживала большую дорогу</translation>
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
        <translation>Выигрыш белых</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Выигрыш чёрных</translation>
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
        <translation>Бить можно любым способом. Простая становится дамкой прямо во время боя.</translation>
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
    <message numerus="yes">
        <source>wins in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>выигрыш в %n ход</numerusform>
            <numerusform>выигрыш в %n хода</numerusform>
            <numerusform>выигрыш в %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>loses in %n</source>
        <comment>moves</comment>
        <translation>
            <numerusform>проигрыш в %n ход</numerusform>
            <numerusform>проигрыш в %n хода</numerusform>
            <numerusform>проигрыш в %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>Name</source>
        <translation>Фамилия, имя</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>No. %1:</source>
        <translation>№ %1:</translation>
    </message>
</context>
<context>
    <name>shashki::AnalysisPanel</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дерево</translation>
    </message>
</context>
<context>
    <name>shashki::AnalysisPlace</name>
    <message>
        <source>Only the first game was pasted. Open the text as a file to see them all.</source>
        <translation>Вставлена только первая партия. Чтобы увидеть все, откройте текст как файл.</translation>
    </message>
    <message>
        <source>The review found no mistakes by White.</source>
        <translation>Разбор не нашёл у белых ошибок.</translation>
    </message>
    <message>
        <source>The review found no mistakes by Black.</source>
        <translation>Разбор не нашёл у чёрных ошибок.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>&amp;New analysis</source>
        <translation>&amp;Новый анализ</translation>
    </message>
    <message>
        <source>Set &amp;up a position…</source>
        <translation>&amp;Расставить позицию…</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Расставить</translation>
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
        <source>Re&amp;view the game</source>
        <translation>Ра&amp;зобрать партию</translation>
    </message>
    <message>
        <source>Re&amp;try my mistakes</source>
        <translation>Найти лучшие ходы вместо моих о&amp;шибок</translation>
    </message>
    <message>
        <source>Save as e&amp;xercise…</source>
        <translation>Сохранить как за&amp;дание…</translation>
    </message>
    <message>
        <source>&amp;Copy the position (FEN)</source>
        <translation>&amp;Копировать позицию (FEN)</translation>
    </message>
    <message>
        <source>Copy the &amp;game (PDN)</source>
        <translation>Копировать &amp;партию (PDN)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>В&amp;ставить</translation>
    </message>
    <message>
        <source>An exercise needs a solution. Enter its moves, go back to the position where it begins, and save it then.</source>
        <translation>Заданию нужно решение. Введите его ходы, вернитесь к позиции, с которой оно начинается, и сохраните.</translation>
    </message>
    <message>
        <source>The position cannot be opened. %1</source>
        <translation>Не удалось открыть позицию. %1</translation>
    </message>
    <message>
        <source>Copy the game for &amp;lidraughts</source>
        <translation>Копировать партию для &amp;lidraughts</translation>
    </message>
    <message>
        <source>&amp;Close the tab</source>
        <translation>&amp;Закрыть вкладку</translation>
    </message>
    <message>
        <source>Close the other saved tabs</source>
        <translation>Закрыть другие сохранённые вкладки</translation>
    </message>
    <message>
        <source>Dri&amp;ll this</source>
        <translation>Отра&amp;ботать</translation>
    </message>
    <message>
        <source>&amp;Find games</source>
        <translation>&amp;Найти партии</translation>
    </message>
    <message>
        <source>Search by s&amp;tructure…</source>
        <translation>Поиск по с&amp;труктуре…</translation>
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
        <source>Open games</source>
        <translation>Открытые партии</translation>
    </message>
    <message>
        <source>C&amp;heck the study…</source>
        <translation>Проверить эт&amp;юд…</translation>
    </message>
    <message>
        <source>Analyse &amp;deeply…</source>
        <translation>&amp;Глубокий анализ…</translation>
    </message>
    <message>
        <source>Deep analy&amp;ses…</source>
        <translation>О&amp;чередь глубокого анализа…</translation>
    </message>
    <message>
        <source>&amp;Kept analysis…</source>
        <translation>Со&amp;хранённый анализ…</translation>
    </message>
    <message>
        <source>There is not enough memory for the deep analysis.</source>
        <translation>Для глубокого анализа не хватает памяти.</translation>
    </message>
    <message>
        <source>The deep analysis of “%1” has ended.</source>
        <translation>Глубокий анализ «%1» завершён.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>The kept analysis has been cleared.</source>
        <translation>Сохранённый анализ удалён.</translation>
    </message>
    <message>
        <source>Kept analysis

Positions with scores: %1
Proofs: %2
On disk: %3

Clearing it leaves your games, their comments and your book as they are.</source>
        <translation>Сохранённый анализ

Позиций с оценками: %1
Доказательств: %2
На диске: %3

Если его удалить, ваши партии, комментарии и книга останутся.</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Add all variations to my repertoire</source>
        <translation>Добавить в репертуар все варианты</translation>
    </message>
    <message>
        <source>Where the bases leave my repertoire</source>
        <translation>Сравнить базы с моим репертуаром</translation>
    </message>
    <message>
        <source>Find traps</source>
        <translation>Найти ловушки</translation>
    </message>
    <message>
        <source>Open this player&apos;s page</source>
        <translation>Открыть страницу игрока</translation>
    </message>
</context>
<context>
    <name>shashki::AnalysisState</name>
    <message>
        <source>Another window left unsaved analysis too. It comes back in a second window, or at the next start once this one is saved.</source>
        <translation>От другого окна тоже остался несохранённый анализ. Он откроется во втором окне или при следующем запуске, когда вы сохраните этот.</translation>
    </message>
</context>
<context>
    <name>shashki::BallotPage</name>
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
    <message>
        <source>Number or name</source>
        <translation>Номер или название</translation>
    </message>
</context>
<context>
    <name>shashki::BasesPanel</name>
    <message>
        <source>No games are open</source>
        <translation>Партии не открыты</translation>
    </message>
    <message>
        <source>Open a PDN file, or drop one on this window.</source>
        <translation>Откройте файл PDN или перетащите его в это окно.</translation>
    </message>
    <message>
        <source>Open another base</source>
        <translation>Открыть ещё базу</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Базы</translation>
    </message>
    <message>
        <source>The selected games, or all that are listed</source>
        <translation>Выделенные партии или весь список</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Открывается %1…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Reviewed %L1 of %L2</source>
        <translation>Разобрано %L1 из %L2</translation>
    </message>
    <message>
        <source>Read in another encoding</source>
        <translation>Прочитать в другой кодировке</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Search all open bases together</source>
        <translation>Искать во всех открытых базах сразу</translation>
    </message>
    <message>
        <source>Only games with errors in their text</source>
        <translation>Только партии с ошибками записи</translation>
    </message>
</context>
<context>
    <name>shashki::BatchReview</name>
    <message>
        <source>The review of the games has stopped. %1</source>
        <translation>Разбор партий остановлен. %1</translation>
    </message>
    <message numerus="yes">
        <source>The review of %Ln game(s) is finished.</source>
        <translation>
            <numerusform>Разбор %Ln партии закончен.</numerusform>
            <numerusform>Разбор %Ln партий закончен.</numerusform>
            <numerusform>Разбор %Ln партий закончен.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean accuracy: %1%. Blunders: %L2, mistakes: %L3, inaccuracies: %L4.</source>
        <translation>Средняя точность: %1%. Грубых ошибок: %L2, ошибок: %L3, неточностей: %L4.</translation>
    </message>
</context>
<context>
    <name>shashki::BookShelf</name>
    <message>
        <source>Your book cannot be used, and is kept as %1. %2</source>
        <translation>Вашу книгу не удалось открыть; она сохранена как %1. %2</translation>
    </message>
    <message>
        <source>%1 cannot be used as a book. %2</source>
        <translation>%1 не подходит как книга. %2</translation>
    </message>
    <message numerus="yes">
        <source>The book has %n positions.</source>
        <translation>
            <numerusform>В книге %n позиция.</numerusform>
            <numerusform>В книге %n позиции.</numerusform>
            <numerusform>В книге %n позиций.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no moves to make a book of.</source>
        <translation>В файле %1 нет ходов для книги.</translation>
    </message>
    <message numerus="yes">
        <source>The book is made of %n games.</source>
        <translation>
            <numerusform>Книга составлена из %n партии.</numerusform>
            <numerusform>Книга составлена из %n партий.</numerusform>
            <numerusform>Книга составлена из %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games could not be read.</source>
        <translation>
            <numerusform>Не удалось прочитать %n партию.</numerusform>
            <numerusform>Не удалось прочитать %n партии.</numerusform>
            <numerusform>Не удалось прочитать %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be moved, so the book will be back at the next start.</source>
        <translation>Не удаётся переместить %1, поэтому при следующем запуске книга вернётся.</translation>
    </message>
    <message>
        <source>The book is kept as %1.</source>
        <translation>Книга сохранена как %1.</translation>
    </message>
    <message>
        <source>no copy can be kept of the one before it</source>
        <translation>не удаётся сохранить копию прежней</translation>
    </message>
    <message>
        <source>The one before it is kept as %1.</source>
        <translation>Прежняя сохранена как %1.</translation>
    </message>
    <message>
        <source>Nothing can be added to %1. %2</source>
        <translation>В %1 нельзя ничего добавить. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) searched deeper and kept in your book.</source>
        <translation>
            <numerusform>В вашу книгу записана %Ln позиция, просчитанная глубже.</numerusform>
            <numerusform>В вашу книгу записаны %Ln позиции, просчитанные глубже.</numerusform>
            <numerusform>В вашу книгу записано %Ln позиций, просчитанных глубже.</numerusform>
        </translation>
    </message>
    <message>
        <source>The book that was not saved is now kept as %1.</source>
        <translation>Несохранённая книга теперь записана в %1.</translation>
    </message>
    <message>
        <source>Discard the unsaved book</source>
        <translation>Отказаться от несохранённой книги</translation>
    </message>
    <message>
        <source>Your book stays in use, as it is not saved and still cannot be: %1</source>
        <translation>Ваша книга остаётся на месте: она не сохранена, и сохранить её по-прежнему не удаётся: %1</translation>
    </message>
    <message>
        <source>The book cannot be saved as %1: %2</source>
        <translation>Не удаётся сохранить книгу как %1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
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
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Чтение книги…</translation>
    </message>
    <message>
        <source>Deepening your book…</source>
        <translation>Ваша книга углубляется…</translation>
    </message>
    <message>
        <source>Your book: %1</source>
        <translation>Ваша книга: %1</translation>
    </message>
    <message>
        <source>Your own book</source>
        <translation>Ваша книга</translation>
    </message>
</context>
<context>
    <name>shashki::BooksPlace</name>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Ничего не вставлено. %1</translation>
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
        <source>&amp;Load a book…</source>
        <translation>&amp;Загрузить книгу…</translation>
    </message>
    <message>
        <source>Put &amp;your book away</source>
        <translation>Отключить сво&amp;ю книгу</translation>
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
        <translation>Отключить &amp;таблицу жеребьёвки</translation>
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
        <translation>У&amp;глубить книгу с этой позиции</translation>
    </message>
    <message>
        <source>Play the selected move&apos;s line &amp;through</source>
        <translation>Показать вариант выбранного &amp;хода</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Найти соперника</translation>
    </message>
    <message>
        <source>Find traps</source>
        <translation>Найти ловушки</translation>
    </message>
    <message>
        <source>Show the opening&apos;s next t&amp;rap</source>
        <translation>Показать следующую &amp;ловушку дебюта</translation>
    </message>
</context>
<context>
    <name>shashki::CandidateMenu</name>
    <message>
        <source>Moves to analyse</source>
        <translation>Какие ходы анализировать</translation>
    </message>
    <message>
        <source>Show all le&amp;gal moves</source>
        <translation>Показать &amp;все ходы</translation>
    </message>
    <message>
        <source>As&amp;k about a move</source>
        <translation>Про&amp;верить ход</translation>
    </message>
    <message>
        <source>Excl&amp;ude moves</source>
        <translation>Иск&amp;лючить ходы</translation>
    </message>
    <message>
        <source>Analyse every mo&amp;ve again</source>
        <translation>С&amp;нова анализировать все ходы</translation>
    </message>
    <message>
        <source>Analyse only %1</source>
        <translation>Анализировать только %1</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>Исключить %1</translation>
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
    <name>shashki::ChanceGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Шансы на победу</translation>
    </message>
    <message>
        <source>%1: White&apos;s chances are %2%</source>
        <translation>%1: шансы белых %2%</translation>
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
    <name>shashki::ChosenBallots</name>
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
    <name>shashki::ClassDialog</name>
    <message>
        <source>Results of the class</source>
        <translation>Результаты группы</translation>
    </message>
    <message>
        <source>Read in results</source>
        <translation>Загрузить результаты</translation>
    </message>
    <message>
        <source>Pupils&apos; results (*.json)</source>
        <translation>Результаты учеников (*.json)</translation>
    </message>
    <message>
        <source>Read in results…</source>
        <translation>Загрузить результаты…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Set of exercises</source>
        <translation>Набор заданий</translation>
    </message>
    <message>
        <source>Nobody has solved a set of exercises yet.</source>
        <translation>Задания пока никто не решал.</translation>
    </message>
    <message>
        <source>Players of this computer appear by themselves. Others save their results as a file.</source>
        <translation>Игроки этого компьютера появляются сами. Остальные сохраняют результаты в файл.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) read in.</source>
        <translation>
            <numerusform>Загружен %n файл.</numerusform>
            <numerusform>Загружено %n файла.</numerusform>
            <numerusform>Загружено %n файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>Remove the pupil…</source>
        <translation>Убрать ученика…</translation>
    </message>
    <message>
        <source>Click a cell to see the wrong moves that were tried.</source>
        <translation>Щёлкните по клетке, чтобы увидеть ошибочные ходы.</translation>
    </message>
    <message>
        <source>The table is saved.</source>
        <translation>Таблица сохранена.</translation>
    </message>
    <message>
        <source>From this set</source>
        <translation>Из этого набора</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>From all sets</source>
        <translation>Из всех наборов</translation>
    </message>
    <message>
        <source>Remove the results of “%1”? The pupil&apos;s own files and progress stay as they are.</source>
        <translation>Убрать результаты ученика «%1»? Его собственные файлы и успехи в тренировке не пострадают.</translation>
    </message>
</context>
<context>
    <name>shashki::ClassTable</name>
    <message>
        <source>not tried</source>
        <translation>не начато</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>открыт ответ</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>с подсказкой</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решено</translation>
    </message>
    <message>
        <source>%1, then solved</source>
        <translation>%1, потом решено</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Решено с первой попытки</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>Тема: %1</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Задание %1</translation>
    </message>
    <message>
        <source>The class: %1 of %2 at the first try.</source>
        <translation>В группе с первой попытки: %1 из %2.</translation>
    </message>
    <message>
        <source>Wrong moves: %1.</source>
        <translation>Ошибочные ходы: %1.</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Вся группа</translation>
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
    <name>shashki::CoachPage</name>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n задание</numerusform>
            <numerusform>%n задания</numerusform>
            <numerusform>%n заданий</numerusform>
        </translation>
    </message>
    <message>
        <source>Your sets of exercises</source>
        <translation>Ваши наборы заданий</translation>
    </message>
    <message>
        <source>Your sets of exercises will be here. Make a new one, or add a file that you have.</source>
        <translation>Здесь будут ваши наборы заданий. Составьте новый или добавьте готовый файл.</translation>
    </message>
</context>
<context>
    <name>shashki::CommentField</name>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Your comment. Enter closes it.</source>
        <translation>Ваш комментарий. Enter закрывает поле.</translation>
    </message>
</context>
<context>
    <name>shashki::DeepQueue</name>
    <message>
        <source>Your book</source>
        <translation>Ваша книга</translation>
    </message>
    <message>
        <source>Deepening the book: %1%</source>
        <translation>Углубление книги: %1%</translation>
    </message>
    <message>
        <source>Deep analysis: %1%</source>
        <translation>Глубокий анализ: %1%</translation>
    </message>
</context>
<context>
    <name>shashki::DeepQueueDialog</name>
    <message>
        <source>First position</source>
        <translation>Исходная позиция</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После %1</translation>
    </message>
    <message>
        <source>Deep analyses</source>
        <translation>Очередь глубокого анализа</translation>
    </message>
    <message>
        <source>Nothing is queued. Choose Engine &gt; Analyse deeply.</source>
        <translation>Очередь пуста. Выберите «Движок &gt; Глубокий анализ».</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Ended after %1</source>
        <translation>Завершён за %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ждёт очереди</translation>
    </message>
    <message>
        <source>Deepening: %1%</source>
        <translation>Углубление: %1%</translation>
    </message>
    <message>
        <source>Summing up…</source>
        <translation>Подведение итогов…</translation>
    </message>
    <message>
        <source>Analysing: %1 left</source>
        <translation>Идёт анализ: осталось %1</translation>
    </message>
    <message>
        <source>What has changed is listed here when it ends</source>
        <translation>По окончании здесь будет список изменений</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменилось</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Без изменений</translation>
    </message>
</context>
<context>
    <name>shashki::DeepRequestDialog</name>
    <message>
        <source>Analyse deeply</source>
        <translation>Глубокий анализ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>This position</source>
        <translation>Эту позицию</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Партию</translation>
    </message>
    <message>
        <source>With variations</source>
        <translation>С вариантами</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n минуту</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n час</numerusform>
            <numerusform>%n часа</numerusform>
            <numerusform>%n часов</numerusform>
        </translation>
    </message>
    <message>
        <source>Overnight: 8 hours</source>
        <translation>Всю ночь: 8 часов</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>Сколько времени</translation>
    </message>
    <message>
        <source>There is no move to analyse.</source>
        <translation>Нет ходов для анализа.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s), with the lines that matter from there.</source>
        <translation>
            <numerusform>%Ln позиция и важные продолжения.</numerusform>
            <numerusform>%Ln позиции и важные продолжения.</numerusform>
            <numerusform>%Ln позиций и важные продолжения.</numerusform>
        </translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что анализировать</translation>
    </message>
    <message>
        <source>It works in the background, goes on at the next start if you quit, and tells you what has changed. Keep the computer from going to sleep.</source>
        <translation>Анализ идёт в фоне, после перезапуска продолжается, а в конце сообщает, что изменилось. Не давайте компьютеру уснуть.</translation>
    </message>
</context>
<context>
    <name>shashki::DepartureBar</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Add the best answer</source>
        <translation>Добавить лучший ответ</translation>
    </message>
    <message>
        <source>White left your repertoire %1 with %2.</source>
        <translation>Белые отклонились от вашего репертуара %1 ходом %2.</translation>
    </message>
    <message>
        <source>Black left your repertoire %1 with %2.</source>
        <translation>Чёрные отклонились от вашего репертуара %1 ходом %2.</translation>
    </message>
    <message>
        <source>You had prepared %1.</source>
        <translation>Вы готовили %1.</translation>
    </message>
    <message>
        <source>You were ready for %1.</source>
        <translation>Вы готовились к %1.</translation>
    </message>
    <message>
        <source>Nobody left your repertoire %1.</source>
        <translation>От вашего репертуара %1 никто не отклонился.</translation>
    </message>
</context>
<context>
    <name>shashki::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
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
    <message>
        <source>Go on in &amp;other places</source>
        <translation>Продолжать в &amp;других разделах</translation>
    </message>
    <message>
        <source>Analyse every move again</source>
        <translation>Снова анализировать все ходы</translation>
    </message>
    <message>
        <source>The engine is analysing</source>
        <translation>Движок считает</translation>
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
        <translation>В бразильских шашках нужно бить большинство: ходите по стрелке.</translation>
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
    <name>shashki::ExerciseForm</name>
    <message>
        <source>To the solution</source>
        <translation>К решению</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>Position…</source>
        <translation>Позиция…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>The pupil sees this before solving</source>
        <translation>Ученик увидит это до решения</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation>&amp;Заметка</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Решают</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Checking each move of the solution…</source>
        <translation>Проверяется каждый ход решения…</translation>
    </message>
    <message>
        <source>Play it on the board or type it, with the replies.</source>
        <translation>Сыграйте его на доске или наберите, вместе с ответами соперника.</translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseLibrary</name>
    <message>
        <source>Named openings</source>
        <translation>Известные дебюты</translation>
    </message>
    <message>
        <source>%1 has nothing to train.</source>
        <translation>В файле %1 нет ничего для тренировки.</translation>
    </message>
    <message>
        <source>It is remembered, and will be opened when it is back.</source>
        <translation>Файл не забыт и откроется, когда снова станет доступен.</translation>
    </message>
    <message>
        <source>From Analyse</source>
        <translation>Из анализа</translation>
    </message>
    <message>
        <source>From Analyse: %1</source>
        <translation>Из анализа: %1</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is now set for all %n player(s) of this computer.</source>
        <translation>
            <numerusform>«%1» задано %n игроку этого компьютера.</numerusform>
            <numerusform>«%1» задано всем %n игрокам этого компьютера.</numerusform>
            <numerusform>«%1» задано всем %n игрокам этого компьютера.</numerusform>
        </translation>
    </message>
    <message>
        <source>My repertoire: from this position</source>
        <translation>Мой репертуар: из этой позиции</translation>
    </message>
    <message>
        <source>My repertoire</source>
        <translation>Мой репертуар</translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseSet</name>
    <message>
        <source>%1 has more games than the limit of %2 exercises.</source>
        <translation>В файле %1 больше партий, чем допустимо в наборе: %2.</translation>
    </message>
    <message>
        <source>Number %1 of the set has this position and solution already.</source>
        <translation>Эта позиция с этим решением уже есть в наборе под номером %1.</translation>
    </message>
    <message>
        <source>The set is at its limit of %1 exercises.</source>
        <translation>В наборе уже предельное число заданий: %1.</translation>
    </message>
    <message>
        <source>Nothing was written, as the exercise has been changed elsewhere meanwhile. The list now shows the set as it is.</source>
        <translation>Ничего не записано: упражнение тем временем изменили в другом месте. Теперь в списке набор показан как он есть.</translation>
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
        <source>Date from</source>
        <translation>Дата с</translation>
    </message>
    <message>
        <source>Date to</source>
        <translation>Дата по</translation>
    </message>
    <message>
        <source>Search by structure or material…</source>
        <translation>Поиск по структуре или материалу…</translation>
    </message>
    <message>
        <source>Only games with errors in their text</source>
        <translation>Только партии с ошибками записи</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Any variant</source>
        <translation>Любые правила</translation>
    </message>
    <message>
        <source>Drop this filter</source>
        <translation>Снять этот фильтр</translation>
    </message>
</context>
<context>
    <name>shashki::GameBrowser</name>
    <message>
        <source>With this position</source>
        <translation>С этой позицией</translation>
    </message>
    <message>
        <source>Only the games that reach the position on the board</source>
        <translation>Только партии, в которых встретилась позиция на доске</translation>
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
        <source>The file has not been read yet, or is out of reach.</source>
        <translation>Файл ещё не прочитан или недоступен.</translation>
    </message>
    <message>
        <source>There are no games here yet.</source>
        <translation>Здесь пока нет партий.</translation>
    </message>
    <message>
        <source>No game fits.</source>
        <translation>Подходящих партий нет.</translation>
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
    <name>shashki::GameDocument</name>
    <message>
        <source>The change was not made. %1</source>
        <translation>Изменение не внесено. %1</translation>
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
    <message>
        <source>The game on the board</source>
        <translation>Партия на доске</translation>
    </message>
    <message>
        <source>Add as a new game</source>
        <translation>Добавить как новую партию</translation>
    </message>
    <message>
        <source>The game is not saved yet: “%1” no longer has it as it was opened here. It has been deleted or changed elsewhere.</source>
        <translation>Партия пока не сохранена: в «%1» её больше нет в том виде, в каком она была здесь открыта. Её удалили или изменили в другом месте.</translation>
    </message>
    <message>
        <source>The game is not saved yet: it has been changed in “%1” since it was opened here. Replacing it loses those changes.</source>
        <translation>Партия пока не сохранена: с тех пор как она была здесь открыта, её изменили в «%1». При замене те изменения пропадут.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Ничего не вставлено. %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Задания</translation>
    </message>
    <message>
        <source>%1 - exercises</source>
        <translation>%1 - задания</translation>
    </message>
    <message>
        <source>The set of exercises is saved as %1.</source>
        <translation>Набор заданий сохранён как %1.</translation>
    </message>
    <message>
        <source>Left out for lack of a position with its solution: %1.</source>
        <translation>Пропущено (нет позиции с решением): %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read</source>
        <translation>
            <numerusform>Не удалось прочитать %n партию</numerusform>
            <numerusform>Не удалось прочитать %n партии</numerusform>
            <numerusform>Не удалось прочитать %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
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
    <name>shashki::GameListModel</name>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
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
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
</context>
<context>
    <name>shashki::GameListView</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Сортировать</translation>
    </message>
    <message>
        <source>accuracy %1</source>
        <translation>точность %1</translation>
    </message>
    <message>
        <source>errors %1</source>
        <translation>ошибки %1</translation>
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
        <source>no. %1</source>
        <translation>№ %1</translation>
    </message>
</context>
<context>
    <name>shashki::Library</name>
    <message numerus="yes">
        <source>“%1” has lost its end since it was last read. The %Ln game(s) that it had are kept in %2.</source>
        <translation>
            <numerusform>С прошлого чтения у файла «%1» пропал конец. Бывшая в нём %Ln партия сохранена в %2.</numerusform>
            <numerusform>С прошлого чтения у файла «%1» пропал конец. Бывшие в нём %Ln партии сохранены в %2.</numerusform>
            <numerusform>С прошлого чтения у файла «%1» пропал конец. Бывшие в нём %Ln партий сохранены в %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Открыть копию</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Мои партии</translation>
    </message>
    <message>
        <source>“%1” is now in UTF-8. The file as it was is kept as %2.</source>
        <translation>Файл «%1» теперь в UTF-8. Прежний файл сохранён как %2.</translation>
    </message>
</context>
<context>
    <name>shashki::LinesView</name>
    <message>
        <source>Engine lines</source>
        <translation>Варианты движка</translation>
    </message>
    <message>
        <source>Drawn by the rules on move counts or repetition. In theory: %1.</source>
        <translation>Ничья по правилам о числе ходов или повторении. В теории: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Within %n move(s) this forces a capture or a move of a man, which starts the count of fifteen moves again. Follow the smallest number.</source>
        <translation>
            <numerusform>Не позже чем через %n ход будет взятие или ход простой, и счёт пятнадцати ходов начнётся заново. Выбирайте ход с наименьшим числом.</numerusform>
            <numerusform>Не позже чем через %n хода будет взятие или ход простой, и счёт пятнадцати ходов начнётся заново. Выбирайте ход с наименьшим числом.</numerusform>
            <numerusform>Не позже чем через %n ходов будет взятие или ход простой, и счёт пятнадцати ходов начнётся заново. Выбирайте ход с наименьшим числом.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::ListCommands</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Скопировать в</translation>
    </message>
    <message>
        <source>Merge into one tree</source>
        <translation>Объединить в одно дерево</translation>
    </message>
    <message>
        <source>Merge into the game on the board</source>
        <translation>Добавить в партию на доске</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Разобрать…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export for lidraughts…</source>
        <translation>Экспорт для lidraughts…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>At most %L1 games can be merged. Select some, or narrow the search.</source>
        <translation>Объединить можно не больше %L1 партий. Выделите нужные или сузьте поиск.</translation>
    </message>
    <message numerus="yes">
        <source>Tree of %Ln game(s)</source>
        <translation>
            <numerusform>Дерево из %Ln партии</numerusform>
            <numerusform>Дерево из %Ln партий</numerusform>
            <numerusform>Дерево из %Ln партий</numerusform>
        </translation>
    </message>
    <message>
        <source>The games were not merged. %1</source>
        <translation>Партии не объединены. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) left out, for starting from another position or being unreadable.</source>
        <translation>
            <numerusform>Пропущена %Ln партия: другая начальная позиция или ошибка записи.</numerusform>
            <numerusform>Пропущены %Ln партии: другая начальная позиция или ошибка записи.</numerusform>
            <numerusform>Пропущено %Ln партий: другая начальная позиция или ошибка записи.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and write the notes into %1? Your own notes stay.</source>
        <translation>
            <numerusform>Разобрать %Ln партию и записать примечания в %1? Ваши примечания останутся.</numerusform>
            <numerusform>Разобрать %Ln партии и записать примечания в %1? Ваши примечания останутся.</numerusform>
            <numerusform>Разобрать %Ln партий и записать примечания в %1? Ваши примечания останутся.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) from %1? This cannot be undone.</source>
        <translation>
            <numerusform>Удалить %Ln партию из %1? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партии из %1? Отменить это нельзя.</numerusform>
            <numerusform>Удалить %Ln партий из %1? Отменить это нельзя.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Ничего не скопировано. %1</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>В «%1» скопирована %Ln партия.</numerusform>
            <numerusform>В «%1» скопированы %Ln партии.</numerusform>
            <numerusform>В «%1» скопировано %Ln партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln double(s).</source>
        <translation>
            <numerusform>Пропущен %Ln повтор.</numerusform>
            <numerusform>Пропущены %Ln повтора.</numerusform>
            <numerusform>Пропущено %Ln повторов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting into %1 would wipe out its other games. Choose another file.</source>
        <translation>Экспорт в %1 стёр бы остальные партии этого файла. Выберите другой файл.</translation>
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
        <source>Nothing was deleted. %1</source>
        <translation>Ничего не удалено. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be found in “%1”, which has been changed elsewhere.</source>
        <translation>
            <numerusform>В «%1» не найдена %Ln партия: файл изменили в другом месте.</numerusform>
            <numerusform>В «%1» не найдены %Ln партии: файл изменили в другом месте.</numerusform>
            <numerusform>В «%1» не найдено %Ln партий: файл изменили в другом месте.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prepare against the player of White</source>
        <translation>Страница игравшего белыми</translation>
    </message>
    <message>
        <source>Prepare against the player of Black</source>
        <translation>Страница игравшего чёрными</translation>
    </message>
    <message>
        <source>At most %L1 games can be exported for lidraughts. Select some, or narrow the search.</source>
        <translation>Для lidraughts можно экспортировать не больше %L1 партий. Выделите часть или сузьте поиск.</translation>
    </message>
    <message>
        <source>Lidraughts imports %1 games at a time, so the export is in the files from “%2” to “%3”.</source>
        <translation>Lidraughts импортирует по %1 партий за раз, поэтому экспорт разбит на файлы от «%2» до «%3».</translation>
    </message>
</context>
<context>
    <name>shashki::ListPage</name>
    <message>
        <source>What was better than %1?</source>
        <translation>Что было сильнее, чем %1?</translation>
    </message>
    <message>
        <source>Play a game and review it. Your mistakes then become puzzles here.</source>
        <translation>Сыграйте партию и разберите её. Позиции, где вы ошиблись, появятся здесь.</translation>
    </message>
    <message>
        <source>The books are being read…</source>
        <translation>Книги загружаются…</translation>
    </message>
    <message>
        <source>due</source>
        <translation>повторить</translation>
    </message>
    <message numerus="yes">
        <source>An example and %n position(s)</source>
        <translation>
            <numerusform>Пример и %n позиция</numerusform>
            <numerusform>Пример и %n позиции</numerusform>
            <numerusform>Пример и %n позиций</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved %1 of %2</source>
        <translation>Решено %1 из %2</translation>
    </message>
    <message>
        <source>Open the file that your coach has given you, or any PDN file of positions with their solutions.</source>
        <translation>Откройте файл, который дал тренер, или любой файл PDN с позициями и решениями.</translation>
    </message>
</context>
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
        <source>What was here before is in %1.</source>
        <translation>Прежние данные лежат в %1.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>Данные восстановлены из копии.</translation>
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
        <source>Restoring a backup stopped half-way, and cannot be taken back now. Nothing is lost: start Shashki again once this is put right.</source>
        <translation>Восстановление из копии прервалось, и отменить его сейчас не удаётся. Ничего не потеряно: устраните причину и запустите программу снова.</translation>
    </message>
    <message>
        <source>The backup %1 is made, but lacks:</source>
        <translation>Резервная копия %1 создана, но в неё не попали:</translation>
    </message>
    <message>
        <source>Only the settings and the folder %1 are changed.</source>
        <translation>Изменятся только настройки и папка %1.</translation>
    </message>
    <message>
        <source>Sets, repertoires and bases that are missing or different in their own folders are put into %1, and used from there.</source>
        <translation>Наборы, репертуары и базы, которых нет на прежних местах или которые там изменились, будут записаны в %1 и станут открываться оттуда.</translation>
    </message>
    <message>
        <source>The latest changes to %1 cannot be saved, and will be lost.</source>
        <translation>Последние изменения в %1 не удаётся сохранить, и они пропадут.</translation>
    </message>
    <message>
        <source>%1: the latest changes, which cannot be saved.</source>
        <translation>%1: последние изменения, которые не удаётся сохранить.</translation>
    </message>
    <message>
        <source>Your games, players, progress and settings are backed up in %1, with the sets, repertoires, and open and recent bases.</source>
        <translation>Партии, игроки, успехи и настройки сохранены в %1 вместе с наборами, репертуарами, открытыми и недавними базами.</translation>
    </message>
    <message>
        <source>The backup was not restored, and your data is as it was. %1</source>
        <translation>Копия не восстановлена, ваши данные остались прежними. %1</translation>
    </message>
    <message>
        <source>The disk has not confirmed the restored data. %1</source>
        <translation>Диск не подтвердил запись восстановленных данных. %1</translation>
    </message>
    <message>
        <source>The restored files from other folders are in %1.</source>
        <translation>Восстановленные файлы из других папок записаны в %1.</translation>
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
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Nothing fits the search.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>shashki::MoveMarks</name>
    <message>
        <source>at least a draw</source>
        <translation>минимум ничья</translation>
    </message>
    <message>
        <source>at most a draw</source>
        <translation>максимум ничья</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>wins in theory</source>
        <translation>выигрыш в теории</translation>
    </message>
    <message>
        <source>loses in theory</source>
        <translation>проигрыш в теории</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Доказано</translation>
    </message>
</context>
<context>
    <name>shashki::MoveReplacer</name>
    <message>
        <source>Make the move that should stand in the place of %1.</source>
        <translation>Сделайте ход, который должен стоять вместо %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>%1 is no longer legal, so the old line stays as a variation.</source>
        <translation>Ход %1 стал невозможен, поэтому прежнее продолжение осталось вариантом.</translation>
    </message>
    <message>
        <source>Not all of the variations and marks fit the new move, so %1 stays as a variation.</source>
        <translation>Не все варианты и пометки подходят к новому ходу, поэтому ход %1 остался вариантом.</translation>
    </message>
</context>
<context>
    <name>shashki::MoveTable</name>
    <message>
        <source>only move</source>
        <translation>единственный ход</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>движок</translation>
    </message>
    <message>
        <source>The engine&apos;s move, not the book&apos;s</source>
        <translation>Ход движка, а не из книги</translation>
    </message>
    <message>
        <source>The only move that holds</source>
        <translation>Единственный ход, который держит позицию</translation>
    </message>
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
    <message>
        <source>my move</source>
        <translation>мой ход</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>In your repertoire</source>
        <translation>В вашем репертуаре</translation>
    </message>
    <message>
        <source>Your repertoire has an answer</source>
        <translation>В вашем репертуаре есть ответ</translation>
    </message>
    <message>
        <source>A likely reply, to which your repertoire has no answer</source>
        <translation>Вероятный ход, на который в вашем репертуаре нет ответа</translation>
    </message>
    <message>
        <source>No reply holds</source>
        <translation>Защиты нет</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 replies hold(s)</source>
        <translation>
            <numerusform>Держит %n ответ из %1</numerusform>
            <numerusform>Держат %n ответа из %1</numerusform>
            <numerusform>Держат %n ответов из %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply is forced</source>
        <translation>Ответ вынужден</translation>
    </message>
    <message>
        <source>Any reply holds</source>
        <translation>Держит любой ответ</translation>
    </message>
    <message numerus="yes">
        <source>%1, then %n only move(s) to find</source>
        <translation>
            <numerusform>%1, затем&#xa0;%n&#xa0;единственный&#xa0;ход</numerusform>
            <numerusform>%1, затем&#xa0;%n&#xa0;единственных&#xa0;хода</numerusform>
            <numerusform>%1, затем&#xa0;%n&#xa0;единственных&#xa0;ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shashki::MovesCard</name>
    <message>
        <source>Moves of the book and the bases</source>
        <translation>Ходы из книги и баз</translation>
    </message>
    <message>
        <source>Neither the book nor a listed game goes on from here</source>
        <translation>Ни в книге, ни в отобранных партиях продолжений нет</translation>
    </message>
</context>
<context>
    <name>shashki::MyGames</name>
    <message>
        <source>The game is not in “My games” yet, and will be added with the next one or at the next start. %1</source>
        <translation>Партия пока не попала в «Мои партии» и будет добавлена вместе со следующей или при следующем запуске. %1</translation>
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
        <translation>Позиция</translation>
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
    <message>
        <source>Test my repertoire</source>
        <translation>Проверка репертуара</translation>
    </message>
    <message>
        <source>The computer&apos;s openings</source>
        <translation>Дебюты компьютера</translation>
    </message>
    <message>
        <source>Openings from the book</source>
        <translation>Дебюты по книге</translation>
    </message>
    <message>
        <source>An opponent&apos;s openings</source>
        <translation>Дебюты соперника</translation>
    </message>
    <message>
        <source>Openings of %1</source>
        <translation>Дебюты: %1</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>Другие настройки</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Дебюты</translation>
    </message>
</context>
<context>
    <name>shashki::NotationView</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>The coming moves are hidden</source>
        <translation>Следующие ходы скрыты</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Ходов пока нет</translation>
    </message>
</context>
<context>
    <name>shashki::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>shashki::OpponentPage</name>
    <message>
        <source>Not known</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Open a base…</source>
        <translation>Открыть базу…</translation>
    </message>
    <message>
        <source>Play against these openings…</source>
        <translation>Сыграть против этих дебютов…</translation>
    </message>
    <message>
        <source>Spar…</source>
        <translation>Спарринг…</translation>
    </message>
    <message>
        <source>From year</source>
        <translation>С года</translation>
    </message>
    <message>
        <source>To year</source>
        <translation>По год</translation>
    </message>
    <message>
        <source>The opponent&apos;s games</source>
        <translation>Партии соперника</translation>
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
        <source>The opponent&apos;s games with this colour, and the score in them</source>
        <translation>Число партий соперника этим цветом и процент очков в них</translation>
    </message>
    <message>
        <source>Open a base that has the opponent&apos;s games.</source>
        <translation>Откройте базу с партиями соперника.</translation>
    </message>
    <message>
        <source>The base is being read…</source>
        <translation>База читается…</translation>
    </message>
    <message>
        <source>More than the limit of %L1 games fit. Type more of the name.</source>
        <translation>Подходящих партий больше предела в %L1. Уточните фамилию.</translation>
    </message>
    <message>
        <source>The open bases have no such game.</source>
        <translation>В открытых базах таких партий нет.</translation>
    </message>
    <message>
        <source>Scores badly after</source>
        <translation>Плохие результаты после</translation>
    </message>
    <message>
        <source>Usual lines</source>
        <translation>Обычные варианты</translation>
    </message>
    <message>
        <source>By opening</source>
        <translation>По дебютам</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>По годам</translation>
    </message>
    <message>
        <source>Names that count as this player&apos;s</source>
        <translation>Написания имени этого игрока</translation>
    </message>
    <message>
        <source>Players with most games</source>
        <translation>Игроки, у которых больше всего партий</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>never met</source>
        <translation>сопернику не встречалось</translation>
    </message>
    <message>
        <source>your line ends</source>
        <translation>конец вашего варианта</translation>
    </message>
    <message>
        <source>Against your repertoire</source>
        <translation>Против вашего репертуара</translation>
    </message>
    <message>
        <source>better is %1</source>
        <translation>лучше %1</translation>
    </message>
    <message>
        <source>Repeats an error</source>
        <translation>Повторяет ошибку</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Фамилия</translation>
    </message>
</context>
<context>
    <name>shashki::OutcomeBar</name>
    <message>
        <source>Estimate for strong players: White wins %1%, draw %2%, Black wins %3%</source>
        <translation>Прогноз для сильных игроков: победа белых %1%, ничья %2%, победа чёрных %3%</translation>
    </message>
    <message>
        <source>estimate: a draw in %1%</source>
        <translation>прогноз: ничья %1%</translation>
    </message>
</context>
<context>
    <name>shashki::OverviewPage</name>
    <message>
        <source>What to train</source>
        <translation>Что тренировать</translation>
    </message>
    <message>
        <source>Never played? Learn the rules here</source>
        <translation>Правила для начинающих</translation>
    </message>
    <message>
        <source>Combinations that fit your level</source>
        <translation>Позиции вашего уровня</translation>
    </message>
    <message>
        <source>Play a line from memory</source>
        <translation>Сыграйте вариант по памяти</translation>
    </message>
    <message>
        <source>Win or hold against perfect play</source>
        <translation>Против безошибочного соперника</translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>Из ваших разобранных партий</translation>
    </message>
    <message>
        <source>Difficulty %1 · solved lately: %2 of %3</source>
        <translation>Сложность %1 · недавно решено %2 из %3</translation>
    </message>
    <message>
        <source>You solved %1 of %2.</source>
        <translation>Решено %1 из %2.</translation>
    </message>
    <message>
        <source>About ten minutes.</source>
        <translation>Около десяти минут.</translation>
    </message>
    <message>
        <source>To repeat today: %1.</source>
        <translation>Повторить сегодня: %1.</translation>
    </message>
    <message>
        <source>To repeat tomorrow: %1.</source>
        <translation>Повторить завтра: %1.</translation>
    </message>
    <message>
        <source>Whatever you get wrong comes back until you know it.</source>
        <translation>Всё, что не получилось, будет возвращаться, пока вы это не выучите.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s).</source>
        <translation>
            <numerusform>Ваша серия: %n день.</numerusform>
            <numerusform>Ваша серия: %n дня подряд.</numerusform>
            <numerusform>Ваша серия: %n дней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>To work on: %1.</source>
        <translation>Стоит поработать: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Today: %n position(s)</source>
        <translation>
            <numerusform>Сегодня: %n позиция</numerusform>
            <numerusform>Сегодня: %n позиции</numerusform>
            <numerusform>Сегодня: %n позиций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today: %n more</source>
        <translation>
            <numerusform>Сегодня: ещё %n</numerusform>
            <numerusform>Сегодня: ещё %n</numerusform>
            <numerusform>Сегодня: ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>На сегодня всё</translation>
    </message>
    <message>
        <source>The ideas, one small lesson at a time</source>
        <translation>Приёмы в коротких уроках</translation>
    </message>
    <message>
        <source>To work on: %1</source>
        <translation>Стоит поработать: %1</translation>
    </message>
    <message>
        <source>Your rating in each kind of combination</source>
        <translation>Ваш рейтинг по видам комбинаций</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Дальше: %1</translation>
    </message>
    <message>
        <source>Plans: binds, the centre, spare moves</source>
        <translation>Связки, центр, запасные темпы</translation>
    </message>
    <message>
        <source>Homework from your coach</source>
        <translation>Домашнее задание от тренера</translation>
    </message>
</context>
<context>
    <name>shashki::PathMap</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Тактика</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Endgames</source>
        <translation>Окончания</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Your path</source>
        <translation>Ваш путь</translation>
    </message>
    <message numerus="yes">
        <source>This week: %n solved</source>
        <translation>
            <numerusform>На этой неделе решено: %n</numerusform>
            <numerusform>На этой неделе решено: %n</numerusform>
            <numerusform>На этой неделе решено: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Недели</translation>
    </message>
    <message>
        <source>this one: %1</source>
        <translation>на этой: %1</translation>
    </message>
</context>
<context>
    <name>shashki::PiecePalette</name>
    <message>
        <source>White man</source>
        <translation>Белая простая</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Белая дамка</translation>
    </message>
    <message>
        <source>Black man</source>
        <translation>Чёрная простая</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Чёрная дамка</translation>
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
    <message>
        <source>Accept the draw</source>
        <translation>Принять ничью</translation>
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
    <name>shashki::PositionEditor</name>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>White has no pieces.</source>
        <translation>У белых нет шашек.</translation>
    </message>
    <message>
        <source>Black has no pieces.</source>
        <translation>У чёрных нет шашек.</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Начальная</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Очистить доску</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Расстановка позиции</translation>
    </message>
    <message>
        <source>Click to place a piece, drag to move it, right-click to remove it.</source>
        <translation>Щелчок ставит шашку, правая кнопка снимает. Шашки можно перетаскивать.</translation>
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
        <source>The position as text</source>
        <translation>Запись позиции</translation>
    </message>
    <message>
        <source>A FEN, or a position from a book</source>
        <translation>FEN или позиция из книги</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Place the pieces on the board, or paste a position into the field.</source>
        <translation>Расставьте шашки на доске или вставьте позицию в поле.</translation>
    </message>
</context>
<context>
    <name>shashki::PositionNotes</name>
    <message>
        <source>Show trap %2 of %3: %1?</source>
        <translation>Показать ловушку %2 из %3: %1?</translation>
    </message>
    <message>
        <source>Show trap %1 of %2</source>
        <translation>Показать ловушку %1 из %2</translation>
    </message>
</context>
<context>
    <name>shashki::PreparePage</name>
    <message>
        <source>Repertoire</source>
        <translation>Репертуар</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Ловушки</translation>
    </message>
</context>
<context>
    <name>shashki::PrintoutDialog</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Предварительный просмотр страниц</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Сохранить в PDF…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n страница</numerusform>
            <numerusform>%n страницы</numerusform>
            <numerusform>%n страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>No printer was found. You can save the pages as PDF.</source>
        <translation>Принтер не найден. Страницы можно сохранить в PDF.</translation>
    </message>
    <message>
        <source>Printing failed. Check the printer, or save the pages as PDF.</source>
        <translation>Напечатать не удалось. Проверьте принтер или сохраните страницы в PDF.</translation>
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
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Remove “%1”? This player&apos;s results and training progress will be deleted from this computer for good. Games in “My games”, and backups that were made before, stay as they are.</source>
        <translation>Удалить игрока «%1»? Его результаты и успехи в тренировках будут стёрты с этого компьютера навсегда. Партии в «Моих партиях» и сделанные раньше резервные копии останутся.</translation>
    </message>
</context>
<context>
    <name>shashki::Profiles</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>shashki::ProofRow</name>
    <message>
        <source>Try to pro&amp;ve the result</source>
        <translation>Попробовать до&amp;казать результат</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>Доказать</translation>
    </message>
    <message>
        <source>Play against the proo&amp;f</source>
        <translation>Проверить доказательс&amp;тво на доске</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>proving…</source>
        <translation>идёт поиск…</translation>
    </message>
    <message>
        <source>Try any move for White: the proof answers</source>
        <translation>Сделайте любой ход за белых: ответ есть</translation>
    </message>
    <message>
        <source>Try any move for Black: the proof answers</source>
        <translation>Сделайте любой ход за чёрных: ответ есть</translation>
    </message>
    <message>
        <source>needs a larger hash</source>
        <translation>мал хеш</translation>
    </message>
</context>
<context>
    <name>shashki::ReadingDialog</name>
    <message>
        <source>Correct the text</source>
        <translation>Исправить текст</translation>
    </message>
    <message>
        <source>What was understood</source>
        <translation>Как прочитан текст</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Click moves to make them part of the game, or a remark again.</source>
        <translation>Щелчок по ходам переносит их в партию или обратно в примечание.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Games and positions: %1. With doubts: %2. Not read to the end: %3.</source>
        <translation>Партий и позиций: %1. С сомнениями: %2. Прочитано не до конца: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Make a set of %n exercise(s)</source>
        <translation>
            <numerusform>Создать набор из %n задания</numerusform>
            <numerusform>Создать набор из %n заданий</numerusform>
            <numerusform>Создать набор из %n заданий</numerusform>
        </translation>
    </message>
    <message>
        <source>Open up to there</source>
        <translation>Открыть до этого места</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>shashki::RepertoireEditor</name>
    <message>
        <source>Name the line</source>
        <translation>Название варианта</translation>
    </message>
    <message>
        <source>Add to my repertoire</source>
        <translation>Добавить в репертуар</translation>
    </message>
    <message>
        <source>Remove this move from my repertoire…</source>
        <translation>Убрать этот ход из репертуара…</translation>
    </message>
    <message>
        <source>Drill it</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Make the moves of the line first.</source>
        <translation>Сначала сделайте ходы варианта.</translation>
    </message>
    <message>
        <source>Your repertoire %1 has %2 already.</source>
        <translation>В вашем репертуаре %1 уже есть %2.</translation>
    </message>
    <message>
        <source>%2 is now in your repertoire %1.</source>
        <translation>%2 — теперь в вашем репертуаре %1.</translation>
    </message>
    <message>
        <source>The game and its variations are now in your repertoire %1.</source>
        <translation>Партия со всеми вариантами добавлена в ваш репертуар %1.</translation>
    </message>
    <message>
        <source>Your repertoire %1 does not have this move.</source>
        <translation>В вашем репертуаре %1 нет этого хода.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %2 and all after it from your repertoire %1? It is in %Ln line(s).</source>
        <translation>
            <numerusform>Убрать %2 со всеми продолжениями из репертуара %1? Этот ход есть в %Ln варианте.</numerusform>
            <numerusform>Убрать %2 со всеми продолжениями из репертуара %1? Этот ход есть в %Ln вариантах.</numerusform>
            <numerusform>Убрать %2 со всеми продолжениями из репертуара %1? Этот ход есть в %Ln вариантах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>В репертуар</translation>
    </message>
</context>
<context>
    <name>shashki::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Ваш репертуар</translation>
    </message>
    <message>
        <source>Make the moves of a line on the board and press F4, here or in Analyse.</source>
        <translation>Сделайте на доске ходы варианта и нажмите F4 — здесь или в «Анализе».</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Test it in a game…</source>
        <translation>Проверить в партии…</translation>
    </message>
    <message>
        <source>Name the line…</source>
        <translation>Назвать вариант…</translation>
    </message>
    <message>
        <source>Remove the line…</source>
        <translation>Убрать вариант…</translation>
    </message>
    <message>
        <source>Add the lines of a file…</source>
        <translation>Добавить варианты из файла…</translation>
    </message>
    <message>
        <source>Open it as a base</source>
        <translation>Открыть как базу</translation>
    </message>
    <message>
        <source>For White: %L1</source>
        <translation>За белых: %L1</translation>
    </message>
    <message>
        <source>For Black: %L1</source>
        <translation>За чёрных: %L1</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Ваши варианты</translation>
    </message>
    <message>
        <source>Where your own games left it</source>
        <translation>Отклонения в ваших партиях</translation>
    </message>
    <message>
        <source>In the bases: commonest replies with no answer</source>
        <translation>В базах: частые ходы, на которые нет ответа</translation>
    </message>
    <message>
        <source>In the bases: commonest other moves for your side</source>
        <translation>В базах: другие частые ходы за ваш цвет</translation>
    </message>
    <message>
        <source>prepared: %1</source>
        <translation>готовили %1</translation>
    </message>
</context>
<context>
    <name>shashki::Repertoires</name>
    <message>
        <source>Your repertoire %1: %2</source>
        <translation>Ваш репертуар %1: %2</translation>
    </message>
    <message>
        <source>Your repertoire is unchanged. %1</source>
        <translation>Репертуар не изменился. %1</translation>
    </message>
    <message>
        <source>It would pass the limit of %L1 lines for one colour.</source>
        <translation>Был бы превышен предел: %L1 вариантов за один цвет.</translation>
    </message>
    <message>
        <source>%1 has nothing to train.</source>
        <translation>В файле %1 нет ничего для тренировки.</translation>
    </message>
    <message>
        <source>The lines of %1 are now in your repertoire %2.</source>
        <translation>Варианты из %1 добавлены в ваш репертуар %2.</translation>
    </message>
    <message>
        <source>for White</source>
        <translation>за белых</translation>
    </message>
    <message>
        <source>for Black</source>
        <translation>за чёрных</translation>
    </message>
</context>
<context>
    <name>shashki::ReportView</name>
    <message>
        <source>Won %L1, drawn %L2, lost %L3</source>
        <translation>Побед: %L1, ничьих: %L2, поражений: %L3</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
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
    <name>shashki::RetryPanel</name>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Вернуться к разбору</translation>
    </message>
    <message>
        <source>You found %1 of %2.</source>
        <translation>Найдено %1 из %2.</translation>
    </message>
    <message>
        <source>White played %1 here. Find a better move.</source>
        <translation>Белые сыграли %1 — найдите ход лучше.</translation>
    </message>
    <message>
        <source>Black played %1 here. Find a better move.</source>
        <translation>Чёрные сыграли %1 — найдите ход лучше.</translation>
    </message>
    <message>
        <source>No more mistakes</source>
        <translation>Ошибок больше нет</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Ошибка %1 из %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>shashki::ReviewPanel</name>
    <message>
        <source>Review the game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: перейти к следующей</translation>
    </message>
    <message>
        <source>Retry White&apos;s mistakes</source>
        <translation>Найти лучшие ходы вместо ошибок белых</translation>
    </message>
    <message>
        <source>Retry Black&apos;s mistakes</source>
        <translation>Найти лучшие ходы вместо ошибок чёрных</translation>
    </message>
    <message>
        <source>There is nothing to review yet. Enter a game, paste one, or open a file.</source>
        <translation>Разбирать пока нечего. Введите партию, вставьте её или откройте файл.</translation>
    </message>
    <message>
        <source>Click the graph or a move of the game to see how it was judged.</source>
        <translation>Щёлкните по графику или по ходу партии, чтобы увидеть его оценку.</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>Разобрать заново</translation>
    </message>
    <message>
        <source>A game of 30 moves takes %1</source>
        <translation>Партия в 30 ходов займёт %1</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>Найти лучший ход</translation>
    </message>
    <message>
        <source>The engine judges each move, and shows where there was better.</source>
        <translation>Движок оценит каждый ход и покажет, где было сильнее.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Looking at position %1 of %2.</source>
        <translation>Идёт разбор: позиция %1 из %2.</translation>
    </message>
    <message>
        <source>Looking closer at the doubtful moves: search %1 of %2.</source>
        <translation>Проверка сомнительных ходов: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>shashki::SetEditor</name>
    <message>
        <source>Set of exercises</source>
        <translation>Набор заданий</translation>
    </message>
    <message>
        <source>New exercise</source>
        <translation>Новое задание</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Delete the exercise</source>
        <translation>Удалить задание</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Сохранить и далее</translation>
    </message>
    <message>
        <source>Exercises of the set</source>
        <translation>Задания набора</translation>
    </message>
    <message>
        <source>The set has no exercises yet.</source>
        <translation>В наборе пока нет заданий.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>It cannot be read</source>
        <translation>Запись с ошибкой</translation>
    </message>
    <message>
        <source>The exercise on the board has changes that are not saved.</source>
        <translation>В задании на доске есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Всё равно сохранить</translation>
    </message>
    <message>
        <source>Delete “%1” from %2?</source>
        <translation>Удалить «%1» из файла %2?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The solution is longer than the limit of %1 plies.</source>
        <translation>Решение длиннее предела в %1 полуходов.</translation>
    </message>
    <message>
        <source>These moves cannot be played from the new position, so their variations and comments would be lost: %1</source>
        <translation>В новой позиции эти ходы невозможны, и их варианты и комментарии пропадут: %1</translation>
    </message>
    <message>
        <source>Keep the old exercise too</source>
        <translation>Оставить и прежнее задание</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Other set…</source>
        <translation>Другой набор…</translation>
    </message>
</context>
<context>
    <name>shashki::SolutionDialog</name>
    <message>
        <source>Add to the notation</source>
        <translation>Добавить в запись</translation>
    </message>
    <message>
        <source>Checking each move of the solution…</source>
        <translation>Проверяется каждый ход решения…</translation>
    </message>
    <message>
        <source>A dual</source>
        <translation>Дуаль</translation>
    </message>
    <message>
        <source>The refutation</source>
        <translation>Опровержение</translation>
    </message>
    <message>
        <source>Check the study</source>
        <translation>Проверка этюда</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Решают</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation>Идёт поиск решения…</translation>
    </message>
    <message>
        <source>Also losses of time and changes of order: %1</source>
        <translation>Также потери времени и перестановки: %1</translation>
    </message>
    <message>
        <source>A second solution</source>
        <translation>Побочное решение</translation>
    </message>
    <message>
        <source>Play the solution on the board</source>
        <translation>Показать решение на доске</translation>
    </message>
    <message>
        <source>Play the refutation on the board</source>
        <translation>Показать опровержение на доске</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>вместо %1</translation>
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
        <translation>Позиция</translation>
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
    <name>shashki::Storage</name>
    <message>
        <source>The record “%1” was not saved, as it could not have been read back.</source>
        <translation>Запись «%1» не сохранена: её нельзя было бы прочитать обратно.</translation>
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
<context>
    <name>shashki::StructureDialog</name>
    <message>
        <source>king %1</source>
        <translation>дамка %1</translation>
    </message>
    <message>
        <source>Empty: %1</source>
        <translation>Пусто: %1</translation>
    </message>
    <message>
        <source>Men %1 to %2, kings %3 to %4</source>
        <translation>Простых %1 против %2, дамок %3 против %4</translation>
    </message>
    <message>
        <source>For either colour</source>
        <translation>За любой цвет</translation>
    </message>
    <message>
        <source>Search by structure</source>
        <translation>Поиск по структуре</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>With exactly this &amp;material</source>
        <translation>Ровно с таким &amp;материалом</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>A square that must be empty</source>
        <translation>Поле, которое должно быть пустым</translation>
    </message>
    <message>
        <source>Place the pieces that must stand, and cross the squares that must be empty. Anything may be on the others.</source>
        <translation>Расставьте обязательные шашки и отметьте крестиком поля, которые должны быть пусты. На остальных может стоять что угодно.</translation>
    </message>
    <message>
        <source>From the board</source>
        <translation>Взять с доски</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Also try the board turned round, with the colours exchanged</source>
        <translation>Искать и на перевёрнутой доске, с переменой цвета</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Простые</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Дамки</translation>
    </message>
</context>
<context>
    <name>shashki::TabRow</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>shashki::TableBuilds</name>
    <message>
        <source>The endgame tables of up to %1 pieces are ready.</source>
        <translation>Таблицы окончаний до %1 шашек готовы.</translation>
    </message>
    <message>
        <source>It is being rebuilt.</source>
        <translation>Он строится заново.</translation>
    </message>
    <message>
        <source>It is not used. To rebuild it, choose Endgame tables in the Engine menu.</source>
        <translation>Он не используется. Чтобы построить его заново, выберите «Таблицы окончаний» в меню «Движок».</translation>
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
    <message>
        <source>Set them up…</source>
        <translation>Подробнее…</translation>
    </message>
    <message>
        <source>Endgame tables of %1 pieces would help here. %2.</source>
        <translation>Здесь помогут таблицы окончаний до %1 шашек. %2.</translation>
    </message>
</context>
<context>
    <name>shashki::TablesDialog</name>
    <message>
        <source>Endgame tables</source>
        <translation>Таблицы окончаний</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Хранятся в %1</translation>
    </message>
    <message>
        <source>With the tables the engine knows the result of every ending with few pieces. They are computed on this computer, and you can play on meanwhile.</source>
        <translation>С таблицами движок знает исход любого окончания с малым числом шашек. Они рассчитываются на этом компьютере, а вы тем временем можете играть.</translation>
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
    <message>
        <source>Folder for the endgame tables</source>
        <translation>Папка для таблиц окончаний</translation>
    </message>
    <message>
        <source>Every ending. Built without asking.</source>
        <translation>Все окончания. Строятся сами.</translation>
    </message>
    <message>
        <source>Also four against three, and five against two</source>
        <translation>Ещё четыре против трёх и пять против двух</translation>
    </message>
    <message>
        <source>All of those, and four against four</source>
        <translation>Всё это и четыре против четырёх</translation>
    </message>
    <message>
        <source>Moving the tables…</source>
        <translation>Таблицы переносятся…</translation>
    </message>
    <message>
        <source>Change the folder…</source>
        <translation>Другая папка…</translation>
    </message>
    <message>
        <source>The folder that you chose, %1, is out of reach. It is used again at the first start that finds it.</source>
        <translation>Выбранная вами папка %1 недоступна. Программа вернётся к ней, как только найдёт её при запуске.</translation>
    </message>
    <message>
        <source>Building: %1%. %2 to go.</source>
        <translation>Построение: %1%. %2 до конца.</translation>
    </message>
</context>
<context>
    <name>shashki::TaskPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translation>Показать &amp;решение</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Сначала</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>shashki::ThemesPage</name>
    <message>
        <source>Solved %1 of %2</source>
        <translation>Решено %1 из %2</translation>
    </message>
    <message>
        <source>%1 · work on this</source>
        <translation>%1 · стоит поработать</translation>
    </message>
    <message>
        <source>Your rating in each theme</source>
        <translation>Ваш рейтинг по темам</translation>
    </message>
    <message>
        <source>Your rating in each theme, the lowest first. It begins near 1000, and rises as you solve new puzzles. Pick a theme to train it.</source>
        <translation>Ваш рейтинг по темам, начиная с самой слабой. Он начинается около 1000 и растёт с каждой решённой новой позицией. Выберите тему для тренировки.</translation>
    </message>
</context>
<context>
    <name>shashki::TrainingPanel</name>
    <message>
        <source>Fit my level</source>
        <translation>По моим силам</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Difficulty of the puzzles</source>
        <translation>Сложность позиций</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <translation>Сложность %1</translation>
    </message>
    <message>
        <source>Theme of the puzzles</source>
        <translation>Тема позиций</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Все темы</translation>
    </message>
</context>
<context>
    <name>shashki::TrainingPlace</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Re&amp;peat what is due</source>
        <translation>&amp;Повторить назначенное на сегодня</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>Open &amp;exercises…</source>
        <translation>Открыть &amp;задания…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Repertoire…</source>
        <translation>Репертуар…</translation>
    </message>
    <message>
        <source>Sa&amp;ve as exercise…</source>
        <translation>Сохранить как за&amp;дание…</translation>
    </message>
    <message>
        <source>Print &amp;worksheet…</source>
        <translation>Печать &amp;листа заданий…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>&amp;Do not repeat this one</source>
        <translation>&amp;Больше не повторять это задание</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Дальше</translation>
    </message>
    <message>
        <source>Build the tables…</source>
        <translation>Построить таблицы…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Сыграть партию</translation>
    </message>
    <message>
        <source>These lines have no good move of the side that is nearer to you. Flip the board to drill the other.</source>
        <translation>В этих вариантах нет хорошего хода за сторону, которая ближе к вам. Переверните доску, чтобы отработать их за другую.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) from this game will come back as puzzles in Train.</source>
        <translation>
            <numerusform>%n ошибка из этой партии вернётся к вам в «Тренировке».</numerusform>
            <numerusform>%n ошибки из этой партии вернутся к вам в «Тренировке».</numerusform>
            <numerusform>%n ошибок из этой партии вернутся к вам в «Тренировке».</numerusform>
        </translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>To&amp;day&apos;s training</source>
        <translation>Занятие на &amp;сегодня</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Set it for &amp;all players</source>
        <translation>Задать &amp;всем игрокам</translation>
    </message>
    <message>
        <source>Set for all</source>
        <translation>Задать всем</translation>
    </message>
    <message>
        <source>&amp;Save my results for the coach…</source>
        <translation>Сохранить результаты для &amp;тренера…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Сдать…</translation>
    </message>
    <message>
        <source>&amp;Results of the class…</source>
        <translation>Результаты &amp;группы…</translation>
    </message>
    <message>
        <source>Now you</source>
        <translation>Теперь вы</translation>
    </message>
    <message>
        <source>Your results are saved. Send that file to your coach.</source>
        <translation>Результаты сохранены. Отправьте этот файл тренеру.</translation>
    </message>
    <message>
        <source>There is nothing to hand in: no exercise of the open set has been tried.</source>
        <translation>Сдавать нечего: в открытом наборе не начато ни одно задание.</translation>
    </message>
    <message>
        <source>Another variant</source>
        <translation>Другие правила</translation>
    </message>
    <message>
        <source>Add a file to my reper&amp;toire…</source>
        <translation>Добавить файл в &amp;репертуар…</translation>
    </message>
    <message>
        <source>For the &amp;coach</source>
        <translation>Т&amp;ренеру</translation>
    </message>
    <message>
        <source>&amp;New set…</source>
        <translation>&amp;Новый набор…</translation>
    </message>
    <message>
        <source>Add a &amp;file…</source>
        <translation>Добавить &amp;файл…</translation>
    </message>
    <message>
        <source>Ed&amp;it the set…</source>
        <translation>&amp;Изменить набор…</translation>
    </message>
    <message>
        <source>Show in fo&amp;lder</source>
        <translation>Показать в па&amp;пке</translation>
    </message>
    <message>
        <source>S&amp;how it on the board</source>
        <translation>Показать на &amp;доске</translation>
    </message>
    <message>
        <source>To the board</source>
        <translation>На доску</translation>
    </message>
    <message>
        <source>Results…</source>
        <translation>Результаты…</translation>
    </message>
    <message>
        <source>Previous exercise</source>
        <translation>Предыдущее задание</translation>
    </message>
    <message>
        <source>Following exercise</source>
        <translation>Следующее задание</translation>
    </message>
    <message>
        <source>This is your homework. If you see its answers, your results will say so of each exercise that you have not tried.</source>
        <translation>Это ваше домашнее задание. Если открыть ответы, то у всех заданий, за которые вы ещё не брались, в результатах будет пометка «открыт ответ».</translation>
    </message>
    <message>
        <source>See the answers</source>
        <translation>Открыть ответы</translation>
    </message>
    <message>
        <source>Windows keeps this name for a device. Choose another.</source>
        <translation>В Windows это имя занято устройством. Выберите другое.</translation>
    </message>
    <message>
        <source>The name of a file cannot begin with a dot or ~, or have any of %1</source>
        <translation>Имя файла не может начинаться с точки или ~ и содержать знаки %1</translation>
    </message>
    <message>
        <source>This folder has a file of that name already.</source>
        <translation>В этой папке уже есть файл с таким именем.</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Its file will be in %1.</source>
        <translation>Его файл будет в папке %1.</translation>
    </message>
    <message>
        <source>The folder cannot be opened. The set is %1.</source>
        <translation>Не удалось открыть папку. Набор лежит в файле %1.</translation>
    </message>
    <message>
        <source>Your name, for the coach</source>
        <translation>Ваше имя для тренера</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
</context>
<context>
    <name>shashki::TrapsPage</name>
    <message>
        <source>Add to my repertoire</source>
        <translation>Добавить в репертуар</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>возможно</translation>
    </message>
    <message>
        <source>a long shot</source>
        <translation>маловероятно</translation>
    </message>
    <message>
        <source>%1 (%2). %3 holds.</source>
        <translation>%1 (%2). Держит %3.</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>вероятно</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Ловушки</translation>
    </message>
    <message>
        <source>Sound lines from the position on the board in which a natural reply loses.</source>
        <translation>Надёжные варианты из позиции на доске, в которых естественный ответ проигрывает.</translation>
    </message>
    <message>
        <source>Looking for traps…</source>
        <translation>Идёт поиск ловушек…</translation>
    </message>
    <message>
        <source>No trap was found from this position.</source>
        <translation>Из этой позиции ловушек не найдено.</translation>
    </message>
    <message>
        <source>Traps %1. The odds are the engine&apos;s estimate for a club player.</source>
        <translation>Ловушки %1. Вероятность — оценка движка для клубного игрока.</translation>
    </message>
</context>
<context>
    <name>shashki::TreeActions</name>
    <message>
        <source>Mar&amp;k the move</source>
        <translation>&amp;Знак к ходу</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>Previous variation</source>
        <translation>Предыдущий вариант</translation>
    </message>
    <message>
        <source>Next variation</source>
        <translation>Следующий вариант</translation>
    </message>
    <message>
        <source>&amp;Hide the coming moves</source>
        <translation>Скрыть следующие &amp;ходы</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>Ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Clear the comment, mark and dra&amp;wings</source>
        <translation>Стереть комментарий, знак и &amp;рисунки</translation>
    </message>
    <message>
        <source>Promote the &amp;variation</source>
        <translation>Под&amp;нять вариант</translation>
    </message>
    <message>
        <source>Make it the main &amp;line</source>
        <translation>Сделать г&amp;лавным вариантом</translation>
    </message>
    <message>
        <source>&amp;Delete from this move</source>
        <translation>&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Отличный ход</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Сомнительный ход</translation>
    </message>
    <message>
        <source>A&amp;ssess the position</source>
        <translation>О&amp;ценить позицию</translation>
    </message>
    <message>
        <source>Add the moves to the &amp;game</source>
        <translation>Добавить эти ходы в &amp;партию</translation>
    </message>
    <message>
        <source>R&amp;eplace this move</source>
        <translation>За&amp;менить этот ход</translation>
    </message>
</context>
<context>
    <name>shashki::TreePanel</name>
    <message>
        <source>Move a piece, paste a game or a position, or open a file.</source>
        <translation>Сделайте ход, вставьте партию или позицию либо откройте файл.</translation>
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
        <translation>Ореховая</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнирная</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Серая</translation>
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
        <translation>&amp;Таблицы окончаний…</translation>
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
<context>
    <name>shashki::WorkSign</name>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
</context>
</TS>
