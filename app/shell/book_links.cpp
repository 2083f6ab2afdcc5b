#include "shell/book_links.h"

#include "books/books_place.h"
#include "play/play_place.h"
#include "shell/place_links.h"

namespace shashki {

void linkBooks(MainWindow& window) {
    auto* books = window.place<BooksPlace>();
    auto* play = window.place<PlayPlace>();
    QObject::connect(books, &BooksPlace::gameAfterWanted, play, &PlayPlace::askForGameAfter);
    QObject::connect(books, &BooksPlace::gameFromWanted, play, &PlayPlace::askForGameFrom);
    QObject::connect(books, &BooksPlace::analysisWanted, &window,
                     [&window](const Line& line, int ply) { analyseLine(window, line, ply); });
}

} // namespace shashki
