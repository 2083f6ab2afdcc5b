#include "app/places/analysis/open_analysis.h"
#include "old_homes.h"
#include "progress/class_results.h"
#include "support/test_registry.h"

using namespace shashki;

/// Homes that people made with earlier releases, which the project does not hold: the folders
/// `release-*/NAME` of SHASHKI_CORPUS. What each old file says is looked for in the running program.
class CorpusHomesTest : public QObject {
    Q_OBJECT

    /// Whether `now` has all that `old` has, and the same. What only says "none" may have gone.
    static bool holds(const QJsonValue& now, const QJsonValue& old) {
        if (old.isObject()) {
            const QStringList keys = old.toObject().keys();
            return std::ranges::all_of(keys, [&](const QString& key) { return holds(now[key], old[key]); });
        }
        if (old.isArray()) {
            bool isAlike = now.toArray().size() == old.toArray().size();
            for (qsizetype index = 0; index < old.toArray().size(); ++index)
                isAlike = isAlike && holds(now[index], old[index]);
            return isAlike;
        }
        return now == old || (old.isNull() && now.isUndefined()) ||
               (old.isString() && now == toStoredPath(old.toString()));
    }

    static bool isInARow(const QString& prefix, const QJsonValue& old) {
        return std::ranges::any_of(test::stateKeys(prefix), [&](const QString& key) {
            return holds(QJsonDocument::fromJson(test::stateText(key)).object(), old);
        });
    }

    static void findInRows(const QString& name, QJsonObject old) {
        old.remove("version");
        if (name == "class.json") {
            for (const auto& results : old["results"].toArray())
                QVERIFY(isInARow(classPrefix, results));
        } else if (name.startsWith("open/analysis")) {
            for (const auto& entry : old["tabs"].toArray()) {
                QJsonObject tab = entry.toObject();
                tab.remove("gameText");
                QVERIFY(isInARow("tab/", tab));
            }
        } else if (name != "open/unfiled.json") {
            QVERIFY2(isInARow(name.startsWith("open/") ? "play/" : "player", old), qPrintable(name));
        }
    }

private slots:
    void init() {
        if (qEnvironmentVariableIsEmpty("SHASHKI_CORPUS"))
            QSKIP("SHASHKI_CORPUS does not name a folder of real files");
    }
    void cleanup() { QDir(dataFolder()).removeRecursively(); }

    void everyHomeOpensWhole() {
        int homes = 0;
        for (const QFileInfo& release :
             QDir(qEnvironmentVariable("SHASHKI_CORPUS")).entryInfoList({"release-*"})) {
            for (const QFileInfo& home :
                 QDir(release.filePath()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                cleanup();
                for (const char* folder : {"/data", "/.local/share/shashki", "/.config/shashki"})
                    test::unpack(home.filePath() + folder, dataFolder());
                QVERIFY(migrateOldFiles().problems.empty());
                const QStringList names = test::filesIn(migratedFolder());
                QVERIFY(!names.empty());
                for (const QString& name : names)
                    findInRows(
                        name, QJsonDocument::fromJson(test::bytesOf(migratedFolder() + '/' + name)).object());
                const test::OpenAnalysis app;
                QCOMPARE(app.place.tabs().count(), test::stateKeys("tab/").size());
                QCOMPARE(test::stateKeys("damaged/"), QStringList());
                ++homes;
            }
        }
        QVERIFY(homes > 0);
    }
};

SHASHKI_TEST(CorpusHomesTest);
#include "corpus_homes_test.moc"
