// The commands of BooksPlace.

#include "books/book_words.h"
#include "books/books_place.h"
#include "rules/move_generator.h"
#include "widgets/file_dialogs.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {

void BooksPlace::listGameCommands() {
    BookShelf& shelf = context_.shelf;
    const auto importBook = [&] {
        askForFileToRead(panel_, tr("Import games as a book"), tr("Draughts games (*.pdn *.PDN)"),
                         [&](const QString& path) { shelf.importOwnBook(path); });
    };
    const auto loadBook = [&] {
        askForFileToRead(panel_, tr("Load a book"), tr("Books (*.json)"),
                         [&](const QString& path) { shelf.loadOwnBook(path); });
    };
    const auto loadBallots = [&] {
        askForFileToRead(panel_, tr("Load a ballot table"), tr("Ballot tables (*.pdn *.PDN *.txt *.fen)"),
                         [&](const QString& path) { ballots_.load(path); });
    };
    const auto analyse = [&] {
        emit wanted(wish::Analyse{{.tree = GameTree(explorer_.line())}, explorer_.ply()});
    };

    commands_.add(
        Menu::Game,
        {{"start-over",
          QT_TR_NOOP("&Starting position"),
          {Qt::CTRL | Qt::Key_N},
          [&] { switchTo(explorer_.line().variant()); }},
         {"book-play",
          QT_TR_NOOP("&Play from here…"),
          {Qt::CTRL | Qt::Key_G},
          [&] { askToPlay(); },
          QT_TR_NOOP("Play from here")},
         {"book-analyse",
          QT_TR_NOOP("&Analyse the line"),
          {Qt::CTRL | Qt::Key_A},
          analyse,
          QT_TR_NOOP("Analyse")},
         {"book-drill",
          QT_TR_NOOP("&Drill the line"),
          {Qt::CTRL | Qt::Key_D},
          [&] { askToDrill(); },
          QT_TR_NOOP("Drill")},
         {"deepen",
          QT_TR_NOOP("D&eepen from here"),
          {Qt::CTRL | Qt::Key_E},
          [&] { shelf.deepenOwnBook(explorer_.position()); },
          QT_TR_NOOP("Deepen")},
         {},
         {"import-book", QT_TR_NOOP("&Import games as a book…"), {}, importBook, QT_TR_NOOP("Import games…")},
         {"load-book", QT_TR_NOOP("&Load a book…"), {}, loadBook},
         {"put-book-away", QT_TR_NOOP("Put &your book away"), {}, [&] { shelf.putOwnBookAway(); }},
         {},
         {"draw-lot",
          QT_TR_NOOP("&Random ballot"),
          {Qt::CTRL | Qt::Key_R},
          [&] { explorer_.openBallot(ballots_.drawLot()); }},
         {"load-ballots", QT_TR_NOOP("Load a &ballot table…"), {}, loadBallots},
         {"put-ballots-away", QT_TR_NOOP("Put the ballot &table away"), {}, [&] { ballots_.putAway(); }}});
    commands_.add(Menu::None, {{"cancel-import", QT_TR_NOOP("Cancel"), {}, [&] { shelf.cancel(); }},
                               {"stop-deepening", QT_TR_NOOP("Stop"), {}, [&] { shelf.cancel(); }}});
}

void BooksPlace::listViewCommands() {
    const auto enter = [this](BooksTab tab) { return [this, tab] { panel_->enterTab(tab); }; };

    commands_.add(Menu::Edit,
                  {{"book-copy",
                    QT_TR_NOOP("&Copy the position (FEN)"),
                    {Qt::CTRL | Qt::Key_C},
                    [&] { QGuiApplication::clipboard()->setText(fenString(explorer_.position())); }},
                   {"book-paste",
                    QT_TR_NOOP("&Paste a position or moves"),
                    {Qt::CTRL | Qt::Key_V},
                    [&] { paste(QGuiApplication::clipboard()->text()); }},
                   {"book-search", QT_TR_NOOP("&Search the list"), {Qt::CTRL | Qt::Key_F}, [&] {
                        panel_->enterTab(std::max(panel_->tab(), BooksTab::Openings));
                    }}});
    commands_.append(Menu::View, steps_.actions());
    commands_.add(
        Menu::View,
        {{"play-back",
          QT_TR_NOOP("&Play the line back"),
          {Qt::CTRL | Qt::Key_U},
          [&] { explorer_.setPlayingBack(!explorer_.isPlayingBack()); }},
         {"play-through",
          QT_TR_NOOP("Play the selected move's line &through"),
          {Qt::SHIFT | Qt::Key_Right},
          [&] {
              explorer_.playThrough(std::vector(panel_->moves().rows()[panel_->moves().selectedRow()].line));
          }},
         {"show-trap",
          QT_TR_NOOP("Show the opening's t&rap"),
          {Qt::CTRL | Qt::Key_T},
          [&] { explorer_.showTrap(); }},
         {"list-up", QT_TR_NOOP("Up the list"), {Qt::Key_Up}, [&] { panel_->list().moveSelection(-1); }},
         {"list-down", QT_TR_NOOP("Down the list"), {Qt::Key_Down}, [&] { panel_->list().moveSelection(1); }},
         {},
         {"show-book-moves", QT_TR_NOOP("Moves"), {Qt::ALT | Qt::Key_1}, enter(BooksTab::Moves)},
         {"show-openings", QT_TR_NOOP("Openings"), {Qt::ALT | Qt::Key_2}, enter(BooksTab::Openings)},
         {"show-endgames", QT_TR_NOOP("Endgames"), {Qt::ALT | Qt::Key_3}, enter(BooksTab::Endgames)},
         {"show-ballots", QT_TR_NOOP("Ballots"), {Qt::ALT | Qt::Key_4}, enter(BooksTab::Ballots)},
         {"previous-tab",
          QT_TR_NOOP("Previous tab"),
          {Qt::CTRL | Qt::Key_PageUp},
          [this] { panel_->turnTab(-1); }},
         {"next-tab", QT_TR_NOOP("Next tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}, [this] {
              panel_->turnTab(1);
          }}});
    commands_.append(Menu::Engine, engine_->menuActions());
    commands_["play-back"]->setCheckable(true);
}

void BooksPlace::enableCommands() {
    const bool isIdle = !context_.shelf.isBusy();
    const bool hasLine = explorer_.line().plies() > 0;
    commands_.enable({{"start-over", !explorer_.isAtBareStart()},
                      {"book-play", hasMove(explorer_.position())},
                      {"book-drill", hasLine || explorer_.lesson() || explorer_.ballot()},
                      {"play-back", hasLine},
                      {"show-trap", explorer_.idea() && explorer_.idea()->slipPly > 0},
                      {"play-through", panel_->moves().selectedRow() >= 0},
                      {"deepen", isIdle && hasMove(explorer_.position())},
                      {"import-book", isIdle},
                      {"load-book", isIdle},
                      {"put-book-away", isIdle && context_.shelf.books().own},
                      {"draw-lot", !ballots_.table().empty()},
                      {"put-ballots-away", !ballots_.path().isEmpty()}});
}

/// A ballot is played twice, with the colours swapped.
void BooksPlace::askToPlay() {
    const Line line = explorer_.lineSoFar();
    const Ballot* ballot = explorer_.ballot();
    const Lesson* lesson = explorer_.lesson();
    if (ballot || (line.plies() > 0 && line.start().isStart()))
        emit wanted(wish::Play{line, subjectName(explorer_, line), ballot && line == ballot->line});
    else
        emit wanted(wish::Play{.opening = Line(line.position()),
                               .side = lesson ? std::optional(lesson->side) : std::nullopt});
}

void BooksPlace::askToDrill() {
    if (const Lesson* lesson = explorer_.lesson())
        emit wanted(wish::DrillLesson{*lesson});
    else
        emit wanted(wish::DrillOpening{explorer_.line(), subjectName(explorer_, explorer_.line())});
}

} // namespace shashki
