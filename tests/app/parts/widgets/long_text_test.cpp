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
};

SHASHKI_TEST(LongTextTest);
#include "long_text_test.moc"
