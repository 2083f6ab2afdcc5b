// time_base FILE: works the window on a base from make_base, and prints how long each job takes until its
// list is drawn. It changes the file. Needs Linux, and a SHASHKI_HOME of its own.

#include "collection/bases_panel.h"
#include "lines/engine_settings.h"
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

private:
    void tellMemory(const char* when) {
        waitUntilIdle(1500);
        out_ << "memory " << when << ": " << mebibytesHeld("VmRSS") << " MiB" << Qt::endl;
    }

    void time(const char* job, const std::function<void()>& start) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t before = std::clock();
        waitFor(&finder_, &GameFinder::foundChanged, start);
        files_.panel().repaint();
        out_ << QString::asprintf("%s: %.2f s (%.2f s of CPU), %d games", job, timer.elapsed() / 1000.0,
                                  static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
                                  finder_.found()->size())
             << Qt::endl;
        waitUntilIdle();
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
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 2 || qEnvironmentVariableIsEmpty("SHASHKI_HOME"))
        return 2;
    BaseBench(QFileInfo(QApplication::arguments()[1]).absoluteFilePath()).run();
    return 0;
}
