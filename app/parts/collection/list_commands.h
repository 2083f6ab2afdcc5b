#pragma once

#include "collection/batch_review.h"
#include "collection/game_list_view.h"
#include "widgets/commands.h"

#include <QMenu>

namespace shashki {

/// What can be done to the selected games of a list, or with none selected to all of it.
class ListCommands : public QObject {
    Q_OBJECT

public:
    ListCommands(AppContext& context, GameFinder& finder, GameTabs& tabs, GameListView& list);

    /// For a menu; null is a separator.
    QList<QAction*> actions() const { return commands_.actions(); }
    BatchReview& batch() { return batch_; }

private:
    void enable();
    void listTargets();
    void copyTo(const QString& path);
    void merge(bool intoShownGame);
    void askToReview();
    void askToExport(PdnDialect dialect);
    void exportTo(const QString& path, const GameList& games, PdnDialect dialect);
    void askToDelete();
    void removeFrom(const QString& path, const std::vector<GameId>& games);
    /// `sentence` has a %1 for the reason.
    void fail(const QString& sentence, const PdnFileError& error);

    AppContext& context_;
    Library& library_;
    GameFinder& finder_;
    GameTabs& tabs_;
    GameListView& list_;
    CommandList commands_{this};
    QMenu* targets_;
    BatchReview batch_;
    Worker merger_;
};

} // namespace shashki
