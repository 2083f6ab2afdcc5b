#include "books/books_actions.h"

#include "books/books_place.h"
#include "collection/file_dialogs.h"
#include "common/actions.h"
#include "rules/fen.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shashki {

BooksActions::BooksActions(BooksPlace& place) {
    makeLineActions(place);
    makeFileActions(place);
    makeViewActions(place);
}

void BooksActions::makeLineActions(BooksPlace& place) {
    startOver =
        makeAction(this, {"start-over", [] { return tr("&Starting position"); }, {Qt::CTRL | Qt::Key_N}},
                   [&place] { place.explorer().open(Line()); });
    playFromHere = makeAction(this,
                              {"book-play",
                               [] { return tr("&Play from here…"); },
                               {Qt::Key_G},
                               [] { return tr("Play from here"); }},
                              [&place] { place.askToPlay(); });
    analyse = makeAction(
        this,
        {"book-analyse", [] { return tr("&Analyse the line"); }, {Qt::Key_A}, [] { return tr("Analyse"); }},
        [&place] { place.askToAnalyse(); });
    drill = makeAction(
        this, {"book-drill", [] { return tr("&Drill the line"); }, {Qt::Key_D}, [] { return tr("Drill"); }},
        [&place] { place.askToDrill(); });
    copyPosition = makeAction(
        this, {"book-copy", [] { return tr("&Copy the position (FEN)"); }, {Qt::CTRL | Qt::Key_C}}, [&place] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(toFen(place.explorer().position())));
        });
    paste = makeAction(
        this, {"book-paste", [] { return tr("&Paste a position or moves"); }, {Qt::CTRL | Qt::Key_V}},
        [&place] { place.paste(QGuiApplication::clipboard()->text()); });
}

void BooksActions::makeFileActions(BooksPlace& place) {
    importGames = makeAction(
        this,
        {"import-book",
         [] { return tr("&Import games as a book…"); },
         {},
         [] { return tr("Import games…"); }},
        [&place] {
            askForFileToRead(&place.panel(), tr("Import games as a book"), tr("Draughts games (*.pdn *.PDN)"),
                             [&place](const QString& path) { place.shelf().importOwnBook(path); });
        });
    loadBook = makeAction(this, {"load-book", [] { return tr("&Load a book…"); }}, [&place] {
        askForFileToRead(&place.panel(), tr("Load a book"), tr("Books (*.json)"),
                         [&place](const QString& path) { place.shelf().loadOwnBook(path); });
    });
    putBookAway = makeAction(this, {"put-book-away", [] { return tr("Put &your book away"); }},
                             [&place] { place.shelf().putOwnBookAway(); });
    cancelImport = makeAction(this, {"cancel-import", [] { return tr("Cancel"); }},
                              [&place] { place.shelf().cancel(); });

    loadBallots = makeAction(this, {"load-ballots", [] { return tr("Load a &ballot table…"); }}, [&place] {
        askForFileToRead(&place.panel(), tr("Load a ballot table"),
                         tr("Ballot tables (*.pdn *.PDN *.txt *.fen)"),
                         [&place](const QString& path) { place.ballots().load(path); });
    });
    putBallotsAway = makeAction(this, {"put-ballots-away", [] { return tr("Put the ballot &table away"); }},
                                [&place] { place.ballots().putAway(); });
    drawLot = makeAction(this, {"draw-lot", [] { return tr("&Random ballot"); }, {Qt::Key_R}},
                         [&place] { place.explorer().openBallot(place.ballots().drawLot()); });
}

void BooksActions::makeViewActions(BooksPlace& place) {
    playBack = makeAction(this, {"play-back", [] { return tr("&Play the line back"); }, {Qt::Key_P}},
                          [&place] { place.explorer().setPlayingBack(!place.explorer().isPlayingBack()); });
    playBack->setCheckable(true);
    previousInList = makeAction(this, {"list-up", [] { return tr("Up the list"); }, {Qt::Key_Up}},
                                [&place] { place.panel().list().moveSelection(-1); });
    nextInList = makeAction(this, {"list-down", [] { return tr("Down the list"); }, {Qt::Key_Down}},
                            [&place] { place.panel().list().moveSelection(1); });
    search =
        makeAction(this, {"book-search", [] { return tr("&Search the list"); }, {Qt::CTRL | Qt::Key_F}},
                   [&place] { place.panel().enterTab(std::max(place.panel().tab(), BooksTab::Openings)); });
    const auto turnTab = [this, &place](int direction) {
        const auto next = (static_cast<int>(place.panel().tab()) + direction + tabs.size()) % tabs.size();
        place.panel().enterTab(static_cast<BooksTab>(next));
    };
    previousTab =
        makeAction(this, {"previous-tab", [] { return tr("Previous tab"); }, {Qt::CTRL | Qt::Key_PageUp}},
                   [turnTab] { turnTab(-1); });
    nextTab = makeAction(
        this,
        {"next-tab", [] { return tr("Next tab"); }, {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}},
        [turnTab] { turnTab(1); });
    const auto addTab = [&](BooksTab tab, const ActionSpec& spec) {
        tabs << makeAction(this, spec, [&place, tab] { place.panel().enterTab(tab); });
    };
    addTab(BooksTab::Moves, {"show-book-moves", [] { return tr("Moves"); }, {Qt::Key_M}});
    addTab(BooksTab::Openings, {"show-openings", [] { return tr("Openings"); }, {Qt::Key_O}});
    addTab(BooksTab::Endgames, {"show-endgames", [] { return tr("Endgames"); }, {Qt::Key_E}});
    addTab(BooksTab::Ballots, {"show-ballots", [] { return tr("Ballots"); }, {Qt::Key_B}});
}

} // namespace shashki
