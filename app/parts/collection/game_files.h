#pragma once

#include "collection/game_finder.h"
#include "collection/game_tabs.h"
#include "place/app_context.h"
#include "printed/pasted_text.h"
#include "widgets/commands.h"

#include <QAction>

#include <set>

namespace shashki {

class BasesPanel;
class ReadingDialog;
class ReadText;

/// Opens games into tabs and saves them from there, and never lets unsaved edits go without asking.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(AppContext& context, GameTabs& tabs);

    /// For the column beside the board. Whoever shows it owns it.
    BasesPanel& panel() const { return *panel_; }
    /// For a menu; null is a separator. Those that open files make sense in any place.
    QList<QAction*> actions() const { return openActions() + saving_.actions(); }
    QList<QAction*> openActions() const;
    GameFinder& finder() { return finder_; }

    /// A file of homework is left to whoever takes homeworkOpened().
    void openFile(const QString& path);
    void openAsBase(const QString& path);
    /// Calls `take` with the text's game or position; for anything but clean PDN or FEN, once the user has
    /// seen what was understood. A notice says why if there is nothing to take.
    void paste(const QString& text, const std::function<void(const Pasted&)>& take);
    /// Shows the game at `ply` of its main line, in the tab that has it already or else in a new one. False,
    /// with a notice, for a game past the limits of PDN.
    bool openGame(const GameRecord& game, int ply, const GameLink& origin = {});
    /// Closes a tab, once any unsaved edits have been saved or given up.
    void closeGame(int index);

    /// Says what to check in the game that has just been read, until another takes its place.
    void showWarnings(const std::vector<PdnWarning>& warnings);

    /// The open bases, for the next start.
    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    /// panel() has something to show.
    void panelWanted();
    void homeworkOpened(const QString& path);

private:
    using Then = std::function<void()>;

    void listCommands();
    /// The latest first.
    QStringList recentFiles() const;
    void noteAsRecent(const QString& path);
    void listRecentFiles();
    void showOpenedFile(const SharedGames& games);
    void tellOfReading(const QString& problem);
    /// Says how the file's bytes were read, and shows what was understood of a printed one.
    void examine(const SharedGames& games);
    void showFirstGame(const SharedGames& games);
    void showFileReading(ReadText text, const SharedGames& games);
    /// `path` is empty for a pasted text.
    void showReading(ReadText text, const QString& path,
                     const std::function<void(const ReadingDialog&)>& open);
    void saveAndOpen(const ReadText& text);
    void makeExercises(const ReadText& text, const QString& name);
    void writeRead(const QString& path, const std::vector<Expected<GameRecord, std::string>>& games,
                   const Then& then);
    /// Says `why` a game is bad, and calls `open` if the user wants the part that can be read.
    void offerReadablePart(const QString& why, const std::function<void()>& open);
    void openListed(const SharedGames& base, int row);
    /// False if that tab has been closed.
    bool comeBackTo(GameTabs::Id id);
    /// These are for the tab that is shown.
    void save(const Then& then);
    void saveAsNew(const Then& then);
    /// With `onChosen`, the dialog also asks for one of `files`.
    void editDetails(const QStringList& files = {}, const std::function<void(const QString&)>& onChosen = {});
    void store(const GameLink& where, const Then& then);
    void write(const GameLink& where, const Then& then);
    /// Somebody else has changed or deleted the game of that tab.
    void askAboutConflict(GameTabs::Id id, const Library::Saving& saving, const Then& then);

    AppContext& context_;
    GameTabs& tabs_;
    Library& library_;
    GameFinder finder_;
    /// Until a write is done the tab's link is not known, and a second would add a copy.
    std::set<GameTabs::Id> beingSaved_;

    CommandList opening_{this};
    CommandList saving_{this};
    BasesPanel* panel_ = nullptr;
    QMenu* recent_ = nullptr;
    Worker examiner_;
};

} // namespace shashki
