#include "progress/class_results.h"
#include "support/test_registry.h"

#include <QTest>

using namespace shashki;

class ClassSetsTest : public QObject {
    Q_OBJECT

    /// "id,name,day,tries": a letter for each exercise, which is solved, failed or not tried.
    static HomeworkResults resultsFrom(const QString& text) {
        const QStringList parts = text.split(',');
        HomeworkResults results{parts[0], parts[1], "Homework", QDate(2025, 3, parts[2].toInt())};
        for (const QChar letter : parts[3]) {
            results.answers.push_back({QString::number(results.answers.size())});
            if (letter != '-')
                results.answers.back().firstTry = letter == 's' ? TryResult::Solved : TryResult::Failed;
        }
        return results;
    }

private slots:
    void onlyTheSamePupilsLaterWorkReplacesResults_data() {
        QTest::addColumn<QString>("earlier");
        QTest::addColumn<QString>("later");
        QTest::addColumn<bool>("replaces");
        const auto row = [](const char* name, const char* earlier, const char* later, bool replaces) {
            QTest::newRow(name) << earlier << later << replaces;
        };
        row("more done on one day", "a,Аня,1,s-", "a,Аня,1,sf", true);
        row("renamed", "a,Аня,1,s-", "a,Анна,2,sf", true);
        row("begun afresh", "a,Аня,1,f-", "a,Аня,2,s-", true);
        row("a namesake", "a,Аня,1,s-", "b,Аня,2,sf", false);
        row("a copied data folder", "a,Аня,1,s-", "a,Боря,2,f-", false);
        row("another set", "a,Аня,1,s-", "a,Аня,2,sfs", false);
        row("old files", ",Аня,1,s-", ",Аня,2,sf", true);
        row("an old file and a new", ",Аня,1,s-", "a,Аня,1,s-", true);
        row("old files of namesakes", ",Аня,1,s-", ",Аня,2,ff", false);
    }
    void onlyTheSamePupilsLaterWorkReplacesResults() {
        QFETCH(const QString, earlier);
        QFETCH(const QString, later);
        QFETCH(const bool, replaces);
        std::vector all{resultsFrom(earlier), resultsFrom(later)};
        QVERIFY(keyOf(all[0]) != keyOf(all[1]));
        QVERIFY(fromJson<HomeworkResults>(toJson(all[0])) == all[0]);
        for (int order = 0; order < 2; ++order, std::swap(all[0], all[1])) {
            std::vector<HomeworkResults> shown;
            for (const SetResults& set : sortIntoSets(all))
                shown.insert(shown.end(), set.pupils.begin(), set.pupils.end());
            QCOMPARE(shown.size(), replaces ? 1U : 2U);
            QCOMPARE(std::ranges::count(shown, resultsFrom(later)), 1);
        }
    }
};

SHASHKI_TEST(ClassSetsTest);
#include "class_results_test.moc"
