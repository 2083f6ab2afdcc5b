<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BlowWords</name>
    <message>
        <source>This lets White %1.</source>
        <translation>Это позволяет белым %1.</translation>
    </message>
    <message>
        <source>This lets Black %1.</source>
        <translation>Это позволяет чёрным %1.</translation>
    </message>
    <message>
        <source>White can %1.</source>
        <translation>Белые могут %1.</translation>
    </message>
    <message>
        <source>Black can %1.</source>
        <translation>Чёрные могут %1.</translation>
    </message>
    <message>
        <source>White threatens to %1.</source>
        <translation>Белые грозят %1.</translation>
    </message>
    <message>
        <source>Black threatens to %1.</source>
        <translation>Чёрные грозят %1.</translation>
    </message>
    <message>
        <source>With %1 White had a chance to %2.</source>
        <translation>Ходом %1 белые могли %2.</translation>
    </message>
    <message>
        <source>With %1 Black had a chance to %2.</source>
        <translation>Ходом %1 чёрные могли %2.</translation>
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
        <translation>даром забрать %1</translation>
    </message>
    <message>
        <source>take the king on %1 for nothing</source>
        <translation>даром забрать дамку %1</translation>
    </message>
    <message>
        <source>take the man on %1 for nothing</source>
        <translation>даром забрать шашку %1</translation>
    </message>
    <message>
        <source>step in between %1 and %2 and win %3</source>
        <translation>войти в любки между %1 и %2 и выиграть %3</translation>
    </message>
    <message>
        <source>attack %1 and %2 at once and win %3</source>
        <translation>напасть сразу на %1 и %2 и выиграть %3</translation>
    </message>
    <message>
        <source>give up %1 and break through to a king</source>
        <translation>пожертвовать %1 и прорваться в дамки</translation>
    </message>
    <message>
        <source>break through to a king</source>
        <translation>прорваться в дамки</translation>
    </message>
    <message>
        <source>block every piece, so that no move is left</source>
        <translation>запереть все шашки соперника</translation>
    </message>
    <message>
        <source>take away every safe move, so that a piece must be given</source>
        <translation>лишить соперника полезных ходов: придётся отдавать шашку</translation>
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
        <source>attack %1 and win %2, whatever the reply</source>
        <translation>напасть на %1 и при любом ответе выиграть %2</translation>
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
        <source>%1, reaching the last row</source>
        <translation>%1 с проходом в дамки</translation>
    </message>
    <message numerus="yes">
        <source>win %1 within %n moves against the best defence</source>
        <translation>
            <numerusform>даже при лучшей защите выиграть %1 за %n ход</numerusform>
            <numerusform>даже при лучшей защите выиграть %1 за %n хода</numerusform>
            <numerusform>даже при лучшей защите выиграть %1 за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>забрать %1</translation>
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
        <source>take %1 and leave only %2 against %3</source>
        <translation>взять %1 и оставить сопернику только %2 против %3</translation>
    </message>
    <message>
        <source>%1, against the best defence</source>
        <translation>%1 при лучшей защите</translation>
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
</context>
<context>
    <name>ExplanationWords</name>
    <message>
        <source>This lets the win go: the endgame tables had it won before this move.</source>
        <translation>Выигрыш упущен: до этого хода он был по базе окончаний.</translation>
    </message>
    <message>
        <source>This lets the draw go: the endgame tables now show a loss.</source>
        <translation>Ничья упущена: теперь по базе окончаний это проигрыш.</translation>
    </message>
    <message>
        <source>This weakens the position.</source>
        <translation>Это ослабляет позицию.</translation>
    </message>
    <message>
        <source>This lets a forced win go.</source>
        <translation>Упущен форсированный выигрыш.</translation>
    </message>
    <message>
        <source>This leads by force to a lost ending.</source>
        <translation>Это форсированно ведёт к проигранному окончанию.</translation>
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
        <translation>Движок в полную силу, с книгой и базой окончаний.</translation>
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
        <source>The solution is not sound: there is a better defence at the very start.</source>
        <translation>Решение неверно: в самом начале есть защита сильнее.</translation>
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
        <source>Other moves that reach the goal: %1.</source>
        <translation>К цели ведут и другие ходы: %1.</translation>
    </message>
    <message>
        <source>No other move reaches the goal.</source>
        <translation>Другие ходы к цели не ведут.</translation>
    </message>
    <message>
        <source>The endgame tables prove it.</source>
        <translation>Это доказано базой окончаний.</translation>
    </message>
    <message>
        <source>A search believes this; the endgame tables do not reach so far.</source>
        <translation>Это оценка перебора: базы окончаний здесь не хватает.</translation>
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
        <source>The game turned at %1, in a level position.</source>
        <translation>Переломным стал ход %1 в равной позиции.</translation>
    </message>
    <message>
        <source>The game turned at %1, where White stood better.</source>
        <translation>Переломным стал ход %1, когда лучше стояли белые.</translation>
    </message>
    <message>
        <source>The game turned at %1, where Black stood better.</source>
        <translation>Переломным стал ход %1, когда лучше стояли чёрные.</translation>
    </message>
    <message>
        <source>Review the game again to learn why.</source>
        <translation>Чтобы узнать причину, разберите партию заново.</translation>
    </message>
    <message>
        <source>The costliest move was %1, though it did not turn the game.</source>
        <translation>Дороже всего обошёлся ход %1, хотя перелома он не вызвал.</translation>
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
</TS>
