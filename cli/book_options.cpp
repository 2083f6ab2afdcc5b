#include "cli/book_options.h"

#include "book/book_file.h"

namespace shashki {

Expected<SharedBook, QString> loadBook(const QString& path) {
    auto book = readBook(path);
    if (book)
        return std::make_shared<const Book>(std::move(*book));
    QStringList faults;
    for (const BookError& error : book.error())
        faults << path + ": " + describe(error);
    return faults.join('\n');
}

void declareBookStyle(Options& options, const QString& name, BookStyle& style) {
    options.choice(name, style,
                   {{"off", BookStyle::Off},
                    {"main", BookStyle::MainLine},
                    {"varied", BookStyle::Varied},
                    {"rarest", BookStyle::Rarest}},
                   "Which moves of the book are played");
}

} // namespace shashki
