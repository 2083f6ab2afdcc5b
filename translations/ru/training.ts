<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>FirstSteps</name>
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
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>In the game you played %1.</source>
        <translation>В партии вы сыграли %1.</translation>
    </message>
    <message>
        <source>This lesson needs the endgame tables of %1 pieces, which are not built yet.</source>
        <translation>Для этого урока нужны эндшпильные базы до %1 шашек, а они ещё не построены.</translation>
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
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Комбинации</translation>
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
        <source>Difficulty %1</source>
        <translation>Сложность %1</translation>
    </message>
    <message>
        <source>%1 is a sound move, but not the one that you prepared.</source>
        <translation>%1 — хороший ход, но вы готовили другой.</translation>
    </message>
    <message>
        <source>You will get it again, to solve it without a slip.</source>
        <translation>Это задание вернётся, чтобы вы решили его без ошибок.</translation>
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
        <source>The arrow keys step through it. Then play it from memory.</source>
        <translation>Листать его можно стрелками. Потом сыграйте по памяти.</translation>
    </message>
    <message>
        <source>Tactics course</source>
        <translation>Курс тактики</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
</context>
<context>
    <name>shashki::ExerciseLibrary</name>
    <message>
        <source>My repertoire: %1</source>
        <translation>Мой репертуар: %1</translation>
    </message>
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
    <message>
        <source>Open a PDN file of positions with their solutions, or make one with “Edit…”.</source>
        <translation>Откройте PDN-файл с позициями и решениями или составьте свой кнопкой «Изменить…».</translation>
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
</context>
<context>
    <name>shashki::OverviewPage</name>
    <message>
        <source>What to train</source>
        <translation>Что тренировать</translation>
    </message>
    <message>
        <source>Never played? Learn the rules here</source>
        <translation>Никогда не играли? Начните с правил</translation>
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
        <source>Positions from your coach or from a file</source>
        <translation>Позиции от тренера или из файла</translation>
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
        <translation>Приёмы по одному, в коротких уроках</translation>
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
        <source>The course, the puzzles and the endgames are Russian draughts.</source>
        <translation>Курс, комбинации и окончания — по русским шашкам.</translation>
    </message>
</context>
<context>
    <name>shashki::ThemesPage</name>
    <message>
        <source>Not tried yet</source>
        <translation>Вы это ещё не решали</translation>
    </message>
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
        <source>Open a reper&amp;toire…</source>
        <translation>Открыть &amp;репертуар…</translation>
    </message>
    <message>
        <source>Repertoire…</source>
        <translation>Репертуар…</translation>
    </message>
    <message>
        <source>&amp;Close the repertoire</source>
        <translation>За&amp;крыть репертуар</translation>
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
        <source>&amp;Analyse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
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
        <translation>Построить базы…</translation>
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
        <source>Ed&amp;it the set of exercises…</source>
        <translation>&amp;Изменить набор заданий…</translation>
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
        <source>Class…</source>
        <translation>Группа…</translation>
    </message>
    <message>
        <source>Now you</source>
        <translation>Теперь вы</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Your coach needs your name. Give it under Player &gt; Rename this player.</source>
        <translation>Тренеру нужно ваше имя. Укажите его в меню «Игрок», переименовав этого игрока.</translation>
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
</context>
</TS>
