// time_base FILE [--preparing]: works the window on a base from make_base, and prints how long each job takes
// until its list is drawn. It changes the file. Needs Linux, and a SHASHKI_HOME of its own.

#include "collection/bases_panel.h"
#include "lines/engine_settings.h"
#include "preparation/practical_chances.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTextStream>

#include <ctime>

namespace {

using namespace shashki;

/// `field` is "VmRSS" for now, or "VmHWM" for the peak.
int mebibytesHeld(const QByteArray& field) {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field)).simplified().split(' ').value(1).toInt() / 1024;
}

template <typename Sender, typename Signal>
void waitFor(const Sender* sender, Signal signal, const std::function<void()>& start) {
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    start();
    loop.exec();
}

void runFor(int milliseconds) {
    QTimer timer;
    waitFor(&timer, &QTimer::timeout, [&] { timer.start(milliseconds); });
}

/// Until what a job has left to do in the background is done.
void waitUntilIdle(int milliseconds = 300) {
    for (std::clock_t before = 0; std::clock() - before > CLOCKS_PER_SEC / 100;) {
        before = std::clock();
        runFor(milliseconds);
    }
}

class BaseBench {
public:
    explicit BaseBench(QString path) : path_(std::move(path)) { window_.show(); }

    void run() {
        // The engine's memory counts, but its work would be in the times.
        window_.showPlace(window_.places().analysis);
        runFor(5000);
        context_.settings.set(engineOnSetting, false);
        tellMemory("with the engine and no base");
        time("open", [&] { files_.openFile(path_); });
        search();
        sort();
        tellMemory("after the searches");
        write();
        out_ << "memory at its peak: " << mebibytesHeld("VmHWM") << " MiB" << Qt::endl;
        context_.library.close(path_);
        tellMemory("after closing it");
    }

    void runPreparing() {
        window_.showPlace(window_.places().analysis);
        context_.settings.set(engineOnSetting, false);
        waitUntilIdle();
        time("open", [&] { files_.openFile(path_); });
        keepRepertoire();
        studyOpponent();
        setTraps();
        tellMemory("after preparing");
    }

private:
    void tellMemory(const char* when) {
        waitUntilIdle(1500);
        out_ << "memory " << when << ": " << mebibytesHeld("VmRSS") << " MiB" << Qt::endl;
    }

    /// `work` returns when its result is in the window.
    void measure(const QString& job, const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t before = std::clock();
        work();
        window_.repaint();
        out_ << job
             << QString::asprintf(": %.2f s (%.2f s of CPU)", timer.elapsed() / 1000.0,
                                  static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC)
             << Qt::endl;
        waitUntilIdle();
    }

    void time(const char* job, const std::function<void()>& start) {
        measure(job, [&] { waitFor(&finder_, &GameFinder::foundChanged, start); });
        out_ << "  " << finder_.found()->size() << " games" << Qt::endl;
    }

    /// The first ten moves of the base's first games.
    void keepRepertoire() {
        constexpr int lines = 5000;
        const SharedGames games = context_.library.gamesOf(path_);
        QFile file(path_ + ".lines");
        GameLines packed;
        for (int row = 0; row < lines && (file.isOpen() || file.open(QIODevice::WriteOnly)); ++row)
            file.write(QByteArray::fromStdString(
                writePdn({.tree = GameTree(unpacked(packed.of((*games)[row]), 19))})));
        file.close();
        Repertoires& kept = context_.repertoires;
        const auto change = [&](const char* job, const std::function<void()>& start) {
            measure(job, [&] { waitFor(&kept, &Repertoires::changed, start); });
        };
        change("take in a repertoire",
               [&] { kept.addFile(file.fileName(), Side::White, &window_, [](const auto& /*end*/) {}); });
        change("read it, as at a start", [&] { kept.reload(); });
        window_.showPlace(books_);
        books_.explorer().open(unpacked(packed.of((*games)[lines]), 19));
        change("add a line", [&] { books_.findChild<QAction*>("add-to-repertoire")->trigger(); });
        measure("begin its drill", [&] {
            emit books_.wanted(wish::DrillPrepared{Side::White, books_.explorer().position()});
        });
        measure("begin Today", [&] { window_.places().training.controller().open(Course::Today); });
        measure("list the lines, and compare the base with them", [&] {
            emit books_.wanted(wish::ShowRepertoire{Side::White});
            while (books_.panel().findChild<RepertoirePage*>()->view().topLevelItem(1)->isHidden())
                runFor(10);
        });
    }

    void studyOpponent() {
        OpponentPage& page = books_.panel().preparing().opponent();
        for (const QString& name :
             {(*context_.library.gamesOf(path_))[0].player(Side::Black), QString("корани")})
            measure("the page of " + name, [&] {
                waitFor(&page, &OpponentPage::changed, [&] { books_.showOpponent(name, Side::Black); });
            });
    }

    void setTraps() {
        Engine engine({.hashMegabytes = 16, .tables = context_.tables});
        for (const int plies : {0, 6, 12, 20, 30}) {
            const Line line = recordAt(plies).tree.mainLine();
            std::size_t found = 0;
            measure(QString("find traps after %1 plies").arg(plies),
                    [&] { found = findTraps(engine, line.truncated(std::min(plies, line.plies()))).size(); });
            out_ << "  " << found << " traps" << Qt::endl;
        }
    }

    void find(const char* job, const GameFilter& filter) {
        time(job, [&] { finder_.setFilter(filter); });
    }

    GameRecord recordAt(int row) const { return *(*context_.library.gamesOf(path_))[row].read()->game; }

    void search() {
        find("search by player", {.player = "корани"});
        Line line;
        for (int row = 0; line.position().pieceCount() > 6; ++row)
            line = recordAt(row).tree.mainLine();
        find("search by an opening position", {.position = PositionQuery{line.positionAt(4)}});
        find("search by a middlegame position",
             {.position = PositionQuery{line.positionAt(line.plies() / 2)}});
        find("search by an endgame position", {.position = PositionQuery{line.position()}});
        const Position pattern = readFen("W:Wc5,h4:Ba5,f6")->position;
        find("search by structure, for either colour",
             {.position = PositionQuery{.pattern = pattern, .empty = fileSquares(3), .eitherColour = true}});
        find("search by material, for either colour",
             {.position = PositionQuery{.material = PieceCounts{{{3, 2}}, {{0, 1}}}, .eitherColour = true}});
        find("list all", {});
    }

    void sort() {
        time("sort by date", [&] { finder_.setOrder(GameOrder::Date, Qt::DescendingOrder); });
        time("sort by name", [&] { finder_.setOrder(GameOrder::White, Qt::AscendingOrder); });
        find("search the sorted list by a letter", {.player = "к"});
        find("list all, sorted", {});
    }

    void write() {
        GameRecord game = recordAt(0);
        QFile file(path_);
        if (file.open(QIODevice::Append))
            file.write(QByteArray::fromStdString(writePdn(game)).repeated(1000));
        file.close();
        time("take in 1,000 games that another program has appended", [&] { context_.library.readDue(); });
        const auto save = [&](const GameLink& link) {
            context_.library.save(link, game, &window_, [](const auto& /*saving*/) {});
        };
        game.tags.set("Annotator", "Shashki");
        time("save a new game", [&] { save({path_}); });
        time("save an edited game", [&] { save((*context_.library.gamesOf(path_))[0].link()); });
    }

    QString path_;
    QTextStream out_{stdout};
    AppContext context_;
    MainWindow window_{context_};
    GameFiles& files_ = window_.places().analysis.files();
    GameFinder& finder_ = files_.finder();
    BooksPlace& books_ = window_.places().books;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc < 2 || qEnvironmentVariableIsEmpty("SHASHKI_HOME"))
        return 2;
    BaseBench bench(QFileInfo(QApplication::arguments()[1]).absoluteFilePath());
    if (QApplication::arguments().contains("--preparing"))
        bench.runPreparing();
    else
        bench.run();
    return 0;
}
