#include "support/test_registry.h"
#include "widgets/long_text.h"

#include <QTest>
#include <QTextBoundaryFinder>

using namespace shashki;

class LongTextTest : public QObject {
    Q_OBJECT

private slots:
    void aLineNeverEndsInsideAMove() {
        const QString text = withUnbrokenMoves("b4-a5 …ab6 well-known");
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
        QStringList pieces;
        for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position())
            pieces << text.mid(start, breaks.position() - start).remove(u'\u2060').trimmed();
        QCOMPARE(pieces, (QStringList{"b4-a5", "…ab6", "well-", "known"}));
    }

    void aLineThatIsCutKeepsItsMovesWhole() {
        const QString line = "c3-d4 f6-g5 b2-c3 g7-f6 c1-b2 b6-a5";
        const QFontMetrics metrics{QFont()};
        const int whole = metrics.horizontalAdvance(line) + 1;
        for (const Qt::TextElideMode from : {Qt::ElideMiddle, Qt::ElideRight}) {
            QCOMPARE(withoutWordsBeyond(line, metrics, whole, from), line);
            for (int width = whole / 2; width < whole - 1; ++width) {
                QString cut = withoutWordsBeyond(line, metrics, width, from);
                QVERIFY(cut.startsWith("c3-d4") && cut.contains(u'…') &&
                        metrics.horizontalAdvance(cut) <= width + 1);
                for (const QString& word : cut.remove(u'…').split(' '))
                    QVERIFY2(line.split(' ').contains(word), qPrintable(cut));
            }
        }
    }
};

SHASHKI_TEST(LongTextTest);
#include "long_text_test.moc"
