#include "book_links.h"

#include "analysis_place.h"
#include "books_place.h"
#include "play_place.h"

namespace shashki {
namespace {

void analyseBookLine(MainWindow& window, const Line& line, int ply) {
    AnalysisPlace& analysis = *window.place<AnalysisPlace>();
    const bool flipped = window.place<BooksPlace>()->stage().board().isFlipped();
    window.showPlace(analysis);
    analysis.analyse({.tree = GameTree(line)}, [&analysis, ply, flipped] {
        const GameTree& tree = analysis.document().tree();
        analysis.document().goTo(ply == 0 ? NodeId::Root : tree.pathTo(tree.endOfLine())[ply - 1]);
        analysis.stage().board().setFlipped(flipped);
    });
}

} // namespace

void linkBooks(MainWindow& window) {
    auto* books = window.place<BooksPlace>();
    auto* play = window.place<PlayPlace>();
    QObject::connect(books, &BooksPlace::gameFromWanted, play, &PlayPlace::askForGameFrom);
    QObject::connect(books, &BooksPlace::analysisWanted, &window,
                     [&window](const Line& line, int ply) { analyseBookLine(window, line, ply); });
}

} // namespace shashki
