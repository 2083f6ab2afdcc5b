<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain to name itself after. -->
  <id>local.shashki.shashki</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Shashki</name>
  <name xml:lang="ru">Шашки</name>
  <summary>Play, analyse and study Russian draughts</summary>
  <summary xml:lang="ru">Игра, анализ и тренировка в русских шашках</summary>
  <description>
    <p>Shashki is a partner and a coach for Russian draughts, the game on 64 squares in which men capture backwards and kings fly.</p>
    <p xml:lang="ru">«Шашки» — соперник и тренер для тех, кто играет в русские шашки: на 64 клетках, с боем назад и дальнобойной дамкой.</p>
    <ul>
      <li>Play the computer at ten levels, or a friend, with or without clocks</li>
      <li xml:lang="ru">Игра с компьютером на десяти уровнях или вдвоём, с часами и без</li>
      <li>Analyse with variations and comments, review a game and retry your mistakes</li>
      <li xml:lang="ru">Анализ с вариантами и комментариями, разбор партии и работа над ошибками</li>
      <li>Study openings, solve combinations and look up endgames</li>
      <li xml:lang="ru">Дебюты, комбинации и таблицы окончаний</li>
      <li>Open and search PDN files, and print games and worksheets</li>
      <li xml:lang="ru">Поиск по файлам PDN, печать партий и листов с заданиями</li>
    </ul>
  </description>
  <launchable type="desktop-id">shashki.desktop</launchable>
  <provides>
    <binary>shashki</binary>
    <binary>shashki-cli</binary>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>ru</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
