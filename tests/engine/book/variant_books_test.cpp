#include "book/book_file.h"
#include "book/book_set.h"
#include "book/official_ballots.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

/// The books and ballots of Brazilian draughts and giveaway.
class VariantBooksTest : public QObject {
    Q_OBJECT

private slots:
    void eachVariantShipsABook() {
        for (const Variant variant : allVariants)
            QCOMPARE(shippedBooks().moves(Position::start(variant)).size(), 7U);
    }

    void aFileKeepsVariantsApart() {
        Book book;
        for (const Variant variant : allVariants) {
            const Position start = Position::start(variant);
            book.add({.position = start,
                      .moves = {{test::move(start, "cd4"), Score(static_cast<int>(variant))}},
                      .depth = 1});
        }
        QVERIFY(parseBook(toJson(book))->entries() == book.entries());
        book.entryFor(Position::start(Variant::Giveaway)).name.en = "Start";
        QVERIFY(describe(parseBook(toJson(book).replace("giveaway", "losing")).error())
                    .contains("“losing” is not a variant"));
    }

    void brazilianEventsUseMostBallots() {
        QCOMPARE(officialBallots(OfficialTable::Fmjd, Variant::Brazilian).size(), 725U);
        QCOMPARE(officialBallots(OfficialTable::Idf, Variant::Brazilian).size(), 736U);
        for (const OfficialTable table : officialTables)
            for (const Variant variant : allVariants)
                QCOMPARE(hasBallots(table, variant), !officialBallots(table, variant).empty());
    }
};

SHASHKI_TEST(VariantBooksTest);
#include "variant_books_test.moc"
