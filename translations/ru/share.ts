<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>GamePages</name>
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
</context>
<context>
    <name>PictureMenu</name>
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
        <source>C&amp;opy as SVG</source>
        <translation>К&amp;опировать как SVG</translation>
    </message>
    <message>
        <source>&amp;Save as PNG…</source>
        <translation>&amp;Сохранить в PNG…</translation>
    </message>
    <message>
        <source>Sa&amp;ve as SVG…</source>
        <translation>Со&amp;хранить в SVG…</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>&amp;Чёрно-белое</translation>
    </message>
</context>
<context>
    <name>PrintWords</name>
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
    <name>Printing</name>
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
</context>
<context>
    <name>SaveAs</name>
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
        <source>Save as %1</source>
        <translation>Сохранить в %1</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Файлы JSON (*.json)</translation>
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
</TS>
