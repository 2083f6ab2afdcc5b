#include "shell/file_links.h"

#include "analysis/analysis_place.h"
#include "play/play_place.h"
#include "play/played_record.h"

#include <QDropEvent>
#include <QMimeData>

namespace shashki {
namespace {

/// Opens the first of the files that are dropped on a window.
class FileDrop : public QObject {
public:
    explicit FileDrop(MainWindow& window) : QObject(&window), window_(window) {
        window.setAcceptDrops(true);
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QUrl url = drop->mimeData()->urls().value(0);
        if (!url.isLocalFile())
            return false;
        // A move would have the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop)
            openGamesFile(window_, url.toLocalFile());
        return true;
    }

private:
    MainWindow& window_;
};

void keepFinishedGames(const PlayController& play, GameFiles& files) {
    // A game that is taken back and ends in the same way again is kept only once.
    const auto lastKept = std::make_shared<std::optional<GameRecord>>();
    QObject::connect(&play, &PlayController::started, &files, [lastKept] { lastKept->reset(); });
    QObject::connect(&play, &PlayController::ended, &files, [&play, &files, lastKept] {
        const GameRecord game = recordOf(play.game(), play.books());
        if (play.game().line.plies() > 0 && std::exchange(*lastKept, game) != game)
            files.keepFinishedGame(game);
    });
}

} // namespace

void linkFiles(MainWindow& window) {
    auto* analysis = window.place<AnalysisPlace>();
    GameFiles& files = analysis->files();
    QObject::connect(&files, &GameFiles::panelWanted, analysis,
                     [&window, analysis] { window.showPlace(*analysis); });
    window.offerEverywhere(Menu::Game, files.openActions());
    keepFinishedGames(window.place<PlayPlace>()->controller(), files);
    new FileDrop(window);
}

void openGamesFile(MainWindow& window, const QString& path) {
    window.place<AnalysisPlace>()->files().openFile(path);
}

} // namespace shashki
