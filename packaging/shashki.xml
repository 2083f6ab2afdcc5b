<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts games</comment>
    <comment xml:lang="ru">Шашечные партии</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="shashki"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
