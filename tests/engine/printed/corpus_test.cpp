#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"
#include "support/pdn_samples.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "support/whole_files.h"

#include <QTest>

using namespace shashki;

/// Other people's files, which the project does not hold. docs/pdn.md gives the folder's layout.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        if (folder_.isEmpty())
            QSKIP("SHASHKI_CORPUS does not name a folder of real files");
        if (QFile::exists(folder_ + "/expected.tsv"))
            folder_ += "/..";
    }

    void everyGameReplaysAsExpected() {
        const QStringList rows =
            QString(test::bytesOf(folder_ + "/games/expected.tsv")).split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 1);
        std::map<QString, std::vector<PdnEntry>> files;
        std::size_t unchecked = 0;
        for (const QString& row : rows.mid(1)) {
            const QStringList cells = row.trimmed().split('\t');
            std::vector<PdnEntry>& entries = files[cells[0]];
            if (entries.empty()) {
                entries = test::readAll(test::bytesOf(folder_ + "/games/" + cells[0]));
                unchecked += entries.size();
            }
            --unchecked;
            const auto& game = entries.at(cells[1].toInt() - 1).game;
            QVERIFY2(static_cast<bool>(game) == (cells[2] != "0"), qPrintable(row));
            if (!game)
                continue;
            QCOMPARE(game->tree.mainLine().plies(), cells[2].toInt());
            QCOMPARE(test::fen(game->tree.mainLine().position()), cells[3]);
            QVERIFY(readPdn(writePdn(*game))->tree == game->tree);
        }
        QCOMPARE(unchecked, 0U);
    }

    void brazilianGamesReplay() {
        const auto entries = test::readAll(test::bytesOf(folder_ + "/other-rules/brazilian.pdn"));
        QVERIFY(!entries.empty());
        for (const PdnEntry& entry : entries) {
            QVERIFY(entry.game && entry.game->tree.start().variant() == Variant::Brazilian);
            QVERIFY(readPdn(writePdn(*entry.game))->tree == entry.game->tree);
        }
    }

    void otherRulesAreReported() {
        const auto entries = test::readAll(test::bytesOf(folder_ + "/other-rules/czech.pdn"));
        const auto bad = std::ranges::count_if(entries, [](const PdnEntry& entry) { return !entry.game; });
        QVERIFY(!otherRulesHint(static_cast<int>(entries.size()), static_cast<int>(bad)).isEmpty());
    }

private:
    QString folder_ = qEnvironmentVariable("SHASHKI_CORPUS");
};

SHASHKI_TEST(CorpusTest);
#include "corpus_test.moc"
