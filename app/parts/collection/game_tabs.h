#pragma once

#include "bases/game_table.h"
#include "notation/game_document.h"

namespace shashki {

/// The games that are open, of which a document shows one. There is always at least one. It needs no window,
/// and asks no questions.
class GameTabs : public QObject {
    Q_OBJECT

public:
    /// Names a tab while others come and go.
    enum class Id : int {};

    struct Tab {
        GameDocument::Contents contents;
        GameLink origin;
        bool isFlipped = false;
        Id id{};
    };

    explicit GameTabs(GameDocument& document);

    GameDocument& document() const { return document_; }
    int count() const { return static_cast<int>(tabs_.size()); }
    int shownIndex() const { return shown_; }

    const GameDocument::Contents& contents(int index) const;
    const GameLink& origin(int index) const { return tabs_[index].origin; }
    bool isFlipped(int index) const { return tabs_[index].isFlipped; }
    Id id(int index) const { return tabs_[index].id; }
    Id shownId() const { return id(shown_); }
    std::optional<int> indexOf(Id id) const;
    /// Of the tab that has this game of a file.
    std::optional<int> indexOf(const GameLink& origin) const;
    /// The players or the event, as short plain text; empty if the game has neither.
    QString gameName(int index) const;
    /// Whether the tab that is shown has nothing in it.
    bool isBlank() const;

    void show(int index);
    /// Shows it in a new tab, or in the place of a blank one.
    void open(Tab tab);
    void close(int index);
    /// Replaces all of them. `tabs` is not empty.
    void restore(std::vector<Tab> tabs, int shown);
    /// For the tab that is shown.
    void setFlipped(bool flipped);

    /// `game` has been written to `origin`. The tab may have been edited again meanwhile.
    void markSaved(int index, GameRecord game, GameLink origin);
    /// Other work has made the tab's game into `game`, at `origin`. The tab takes that as a step that can be
    /// undone, unless it has edits of its own.
    void follow(int index, const GameRecord& game, const GameLink& origin);
    /// Keeps the links into a base true while its games come and go. `before` may be null.
    void relink(const SharedGames& before, const SharedGames& after);

signals:
    /// Anything that can be read above is different.
    void changed();

private:
    void takeUp(int index);

    GameDocument& document_;
    /// The contents of the one that is shown are in the document.
    std::vector<Tab> tabs_{1};
    int shown_ = 0;
    int lastId_ = 0;
};

} // namespace shashki
