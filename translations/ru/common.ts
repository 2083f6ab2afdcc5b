<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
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
</context>
<context>
    <name>shashki::BookShelf</name>
    <message>
        <source>Your book cannot be used, and is kept as %1. %2</source>
        <translation>Вашу книгу не удалось открыть; она сохранена как %1. %2</translation>
    </message>
    <message>
        <source>The book cannot be saved as %1: %2.</source>
        <translation>Не удаётся сохранить книгу как %1: %2.</translation>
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
    <name>shashki::MyGames</name>
    <message>
        <source>The game is not in “My games” yet, and will be added with the next one or at the next start. %1</source>
        <translation>Партия пока не попала в «Мои партии» и будет добавлена вместе со следующей или при следующем запуске. %1</translation>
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
    <name>shashki::Profiles</name>
    <message>
        <source>You</source>
        <translation>Вы</translation>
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
    <name>shashki::Worker</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
</context>
</TS>
