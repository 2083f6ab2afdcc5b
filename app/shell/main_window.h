#pragma once

#include "shell/places.h"
#include "storage/restore.h"

#include <QMainWindow>

namespace shashki {

class PlaceView;
class SegmentedChoice;
class TableBuilds;
class WindowMenus;

/// The one window. It shows one place at a time, and routes what each wants of the others.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppContext& context);
    ~MainWindow() override;

    Places& places() { return places_; }
    Place& currentPlace() const { return *current_; }
    /// During a serious game a notice says why no other place than Play can be shown.
    void showPlace(Place& place);

    /// What `shashki FILE` and `shashki --fen` ask for.
    void openFile(const QString& path) { openFiles({path}); }
    /// Games, pupils' results, backups and books, each by what it holds.
    void openFiles(const QStringList& paths);
    void openFen(const QString& fen, Variant variant = Variant::Russian);

    /// At the very first start, asks whether the user knows the rules.
    void greetNewcomer();
    void showFirstSteps(Variant variant = Variant::Russian);
    /// The whole screen for the board alone, or the usual window again.
    void setBoardOnly(bool boardOnly);

    void askToBackUp();
    void askToRestore();
    void tellOfRestoring(const Expected<Restored, BackupError>& restored);
    /// Set if the window was closed so that this could be restored, which needs the user's folders to itself.
    const std::optional<Backup>& backupToRestore() const { return backupToRestore_; }

    /// Builds the six-piece endgame tables of each variant that is shown, in the background, unless they are
    /// there and sound. Only the program calls this, so that a test builds nothing unasked.
    void provideTables();
    void showTablesDialog();
    TableBuilds& tableBuilds() const { return *tableBuilds_; }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void route(Place& from, const Wish& wish);
    void followSeriousGames();
    void showTitle();
    void restoreSize();
    void offerToRestore(const QString& path);
    void closeToRestore(const Backup& backup);

    AppContext& context_;
    Places places_;
    Place* current_ = nullptr;
    TableBuilds* tableBuilds_;
    PlaceView* placeView_;
    SegmentedChoice* switcher_;
    WindowMenus* menus_;
    /// The user has agreed to quit although something cannot be written.
    bool mayLoseChanges_ = false;
    std::optional<Backup> backupToRestore_;
};

} // namespace shashki
