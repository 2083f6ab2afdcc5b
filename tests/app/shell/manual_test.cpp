#include "open_window.h"
#include "place/choice_list.h"
#include "shell/manual_page.h"
#include "shell/manual_window.h"
#include "support/test_registry.h"

#include <QDialog>
#include <QDirIterator>
#include <QScrollBar>
#include <QXmlStreamReader>

using namespace shashki;
using test::OpenWindow;

/// The manual's window, and whether its pages agree with the program.
class ManualTest : public QObject {
    Q_OBJECT

    static QString sourceText(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                                : QString();
    }

    static QStringList pagesIn(const QString& folder) {
        QStringList paths;
        for (QDirIterator each(folder, {"*.md"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            paths << each.next();
        paths.sort();
        return paths;
    }

    static QStringList pagesOf(const QString& language) {
        return pagesIn(":/manual/docs/manual/" + language);
    }

    static QStringList captures(const QString& text, const char* pattern) {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
            found << match.captured(1);
        return found;
    }

    static QString bare(QString name) { return name.remove('&').remove(u'…').simplified(); }

    /// All that the window can say in that language.
    static QSet<QString> catalogueOf(const QString& language) {
        QSet<QString> texts;
        QXmlStreamReader xml(sourceText(SHASHKI_SOURCES "/translations/shashki_ru.ts"));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                xml.name() == QLatin1String(language == "ru" ? "translation" : "source"))
                texts << bare(xml.readElementText(QXmlStreamReader::SkipChildElements));
        return texts;
    }

    using KeysByName = QMap<QString, QList<QKeySequence>>;

    /// Under its path, as the manual writes it.
    static void listMenu(const QWidget& menu, const QString& path, KeysByName& commands) {
        for (const QAction* action : menu.actions()) {
            commands[path + bare(action->text())] << action->shortcuts();
            if (action->menu())
                listMenu(*action->menu(), path + bare(action->text()) + " > ", commands);
        }
    }

    static KeysByName commandsOf(const OpenWindow& app) {
        KeysByName commands;
        for (int place = 1; place <= 4; ++place) {
            app.choose(QString("place-%1").arg(place));
            listMenu(*app.window.menuBar(), {}, commands);
            for (const QMenu* menu : app.window.findChildren<QMenu*>())
                for (const QAction* action : menu->actions())
                    for (const QString& name : {action->text(), action->iconText()})
                        commands[bare(name)] << action->shortcuts();
        }
        return commands;
    }

    static ManualWindow& manualWindow() {
        const QWidgetList windows = QApplication::topLevelWidgets();
        return *qobject_cast<ManualWindow*>(
            *std::ranges::find_if(windows, [](QWidget* each) { return qobject_cast<ManualWindow*>(each); }));
    }

    static ManualPage& page() { return *manualWindow().findChild<ManualPage*>(); }

    static QString pageAtF1(QWidget& window) {
        window.activateWindow();
        if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }))
            return {};
        OpenWindow::press(Qt::Key_F1);
        if (!QTest::qWaitFor(
                [] { return qobject_cast<ManualWindow*>(QApplication::activeWindow()) != nullptr; }))
            return {};
        return page().source().path().section('/', -2);
    }

    static QString bestMatch(const QString& query) {
        const std::vector<ManualEntry> found = searchManual(wordPatterns(query));
        return found.empty() ? QString() : found.front().title;
    }

private slots:
    void init() { OpenWindow::forgetUserFiles(); }

    void f1OpensThePageForWhatIsInView() {
        OpenWindow app;
        QCOMPARE(pageAtF1(app.window), "en/first-game.md");
        app.choose("place-2");
        QCOMPARE(pageAtF1(app.window), "en/enter-a-game.md");
        app.choose("place-4");
        QCOMPARE(pageAtF1(app.window), "en/ten-minutes.md");
        const QList<QListWidgetItem*> marked = manualWindow().findChild<ChoiceList*>()->selectedItems();
        QVERIFY(marked.size() == 1 && marked.front()->text().startsWith("Ten minutes a day"));
        app.choose("coach-page");
        QCOMPARE(pageAtF1(app.window), "en/coach.md");
        app.choose("place-3");
        QCOMPARE(pageAtF1(app.window), "en/openings.md");
        app.choose("language=ru");
        QTRY_COMPARE(page().source(), manualUrl("openings.md"));
        QVERIFY(page().toPlainText().startsWith("Изучать дебюты"));
        app.choose("find-opponent");
        QCOMPARE(pageAtF1(app.window), "ru/opponent.md");
        app.choose("tables");
        QCOMPARE(pageAtF1(*app.window.findChild<QDialog*>()), "ru/ending.md");
    }

    void aSearchTakesAnyFormOfAWord() {
        const OpenWindow app;
        QCOMPARE(bestMatch("BACKUPS"), "Making a backup");
        QCOMPARE(bestMatch("checking studies"), "Checking a study");
        QCOMPARE(bestMatch("ctrl+shift+f"), "By position or structure");
        QCOMPARE(bestMatch("backup ballot"), "");
        QCOMPARE(bestMatch("(zzz[\\"), "");
        app.choose("language=ru");
        QCOMPARE(bestMatch("Жеребьевку"), "Жеребьёвка");
        QCOMPARE(bestMatch("проверить этюды"), "Проверка этюда");
        QCOMPARE(bestMatch("поддавках"), "Поддавки");
        QCOMPARE(wordPatterns("ничья").front().match("вничью, ничего, ничьей").captured(), "ничьей");
        QCOMPARE(bestMatch("бразильских шашек"), "Бразильские шашки");
    }

    void aFoundSectionIsShownWithItsWordsMarked() {
        OpenWindow app;
        pageAtF1(app.window);
        manualWindow().resize(800, 300);
        auto* field = manualWindow().findChild<QLineEdit*>();
        QTest::keyClicks(field, "ballot\r");
        QCOMPARE(page().source(), manualUrl("openings.md#ballots"));
        const QTextCursor heading = page().document()->find("Ballots", 0, QTextDocument::FindCaseSensitively);
        QVERIFY(page().verticalScrollBar()->value() > 0);
        QVERIFY(page().viewport()->rect().contains(page().cursorRect(heading).center()));
        QVERIFY(page().extraSelections().size() > 2);
        QCOMPARE(page().horizontalScrollBar()->maximum(), 0);

        field->clear();
        const auto* list = manualWindow().findChild<ChoiceList*>();
        QVERIFY(list->currentItem()->text().startsWith("Study openings"));
        QVERIFY(page().extraSelections().empty());
        page().setSource(QUrl("../../training.md#repetition"));
        QVERIFY(page().toPlainText().startsWith("Training") && page().verticalScrollBar()->value() > 0);
        page().backward();
        QCOMPARE(page().source().fileName(), "openings.md");
    }

    void bothLanguagesHaveEveryPageWithTheSameSteps() {
        const auto outline = [](const QString& path) {
            return captures(sourceText(path), R"(^(#+|\d\.|-|\||!\[))").join(' ');
        };
        const QStringList pages = pagesOf("en");
        QCOMPARE(pagesOf("ru").replaceInStrings("/ru/", "/en/"), pages);
        const std::vector<ManualEntry> contents = manualContents();
        for (QString path : pages) {
            QVERIFY2(path.endsWith("README.md") ||
                         std::ranges::count(contents, QUrl("qrc" + path), &ManualEntry::url) == 1,
                     qPrintable(path));
            const QString english = outline(path);
            QVERIFY2(outline(path.replace("/en/", "/ru/")) == english, qPrintable(path));
        }
    }

    void everyLinkLeadsSomewhere() {
        QStringList broken;
        for (const QString& path : pagesIn(":/manual")) {
            for (const QString& link : captures(sourceText(path), R"(\]\(([^):]+)\))")) {
                const QUrl target = QUrl("qrc" + path).resolved(QUrl(link));
                const QString file = SHASHKI_SOURCES + target.path().mid(QLatin1String("/manual").size());
                const auto isAnchor = [&](const QString& heading) {
                    return anchorOf(heading) == target.fragment();
                };
                if (!QFile::exists(file) ||
                    (target.hasFragment() &&
                     std::ranges::none_of(captures(sourceText(file), "^#+ (.+)$"), isAnchor)))
                    broken << path + ": " + link;
            }
        }
        for (const QString& fault : std::as_const(broken))
            qWarning().noquote() << fault;
        QVERIFY(broken.empty());
    }

    void controlsMenusAndKeysAreNamedAsInTheWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("ru") << "ru";
    }

    void controlsMenusAndKeysAreNamedAsInTheWindow() {
        QFETCH(const QString, language);
        const OpenWindow app;
        app.choose("language=" + language);
        QCoreApplication::processEvents();
        const QSet<QString> catalogue = catalogueOf(language);
        const KeysByName commands = commandsOf(app);
        const QRegularExpression bold(R"(\*\*(.+?)\*\*(?: \(((?:Ctrl|Alt|F\d)\S*)\))?)");
        QStringList faults;
        for (const QString& path : pagesOf(language)) {
            for (const auto& match : bold.globalMatch(sourceText(path).simplified())) {
                const QString name = match.captured(1);
                const QKeySequence key(match.captured(2));
                const bool isRight = commands.contains(name) ? key.isEmpty() || commands[name].contains(key)
                                                             : catalogue.contains(name);
                if (!isRight)
                    faults << path + ": " + match.captured();
            }
        }
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.empty());
    }
};

SHASHKI_TEST(ManualTest);
#include "manual_test.moc"
