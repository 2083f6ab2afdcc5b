#pragma once

#include "collection/collection_controller.h"
#include "collection/game_on_board.h"
#include "common/app_context.h"
#include "common/commands.h"

#include <QAction>

namespace shashki {

class CollectionPanel;
class RecentFiles;

/// Opens games onto a board and saves them from it, and never lets unsaved edits go without asking.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(AppContext& context, GameOnBoard& board);

    /// For the column beside the board. Whoever shows it owns it.
    QWidget& panel() const;
    /// For a menu; null is a separator. Those that open files make sense in any place.
    QList<QAction*> actions() const { return openActions() + commands_.in(Menu::Game); }
    QList<QAction*> openActions() const;
    CollectionController& controller() { return controller_; }

    /// The position on the board, for the search by position.
    void setPosition(const Position& position) { controller_.finder().setBoard(position); }
    void openFile(const QString& path);
    /// Calls `replace`, which puts another game on the board, once any unsaved edits have been saved
    /// or given up. That game, `coming`, belongs to no file. One past the limits of PDN is refused.
    void replaceGame(const GameRecord& coming, const std::function<void()>& replace);

    /// Says what to check in the game that has just been read, until another takes its place.
    void showWarnings(const std::vector<PdnWarning>& warnings);
    /// Says `why` a game is bad, and calls `open` if the user wants the part that can be read.
    void offerReadablePart(const QString& why, const std::function<void()>& open);

    /// The open collection, and where the game on the board came from, for the next start.
    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    /// panel() has something to show.
    void panelWanted();
    void stateChanged();

private:
    using Then = std::function<void()>;

    void showOpenedFile();
    void openGame(const SharedGame& game);
    void putOnBoard(const SharedGame& game, const GameRecord& record);
    void reopenLastCollection();
    void save(const Then& then);
    void saveAsNew(const Then& then);
    void store(const GameOrigin& where, const Then& then);
    void editDetails();
    void setOrigin(GameOrigin origin);

    AppContext& context_;
    GameOnBoard& board_;
    CollectionController controller_;
    GameOrigin origin_;
    /// Grows with each game put on the board, so that a slow write cannot claim a later one.
    int gameSerial_ = 0;
    bool isSaving_ = false;
    /// A collection to read once the panel is looked at: that of the last run, or one that has grown. It
    /// stays here while it is out of reach.
    QString lastPath_;
    std::optional<Encoding> lastEncoding_;

    Commands commands_{this};
    CollectionPanel* panel_ = nullptr;
    RecentFiles* recent_ = nullptr;
};

} // namespace shashki
