#pragma once

#include "collection/filter_form.h"
#include "collection/game_list_view.h"

#include <QCheckBox>
#include <QLabel>

namespace shashki {

/// The games of the bases that are shown: filters, and the list.
class GameBrowser : public QWidget {
    Q_OBJECT

public:
    /// `moreButton` stands beside the count of the games.
    GameBrowser(GameFinder& finder, Settings& settings, QWidget* moreButton);

    GameListView& list() { return *list_; }
    FilterForm& filters() { return *filters_; }

private:
    void showFound();

    GameFinder& finder_;
    FilterForm* filters_;
    QCheckBox* followBoard_;
    GameListView* list_;
    QLabel* nothingFound_;
    QLabel* count_;
};

} // namespace shashki
