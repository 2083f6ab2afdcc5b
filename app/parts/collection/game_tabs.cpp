#include "collection/game_tabs.h"

#include "pdn/tag_values.h"
#include "widgets/long_text.h"

namespace shashki {

GameTabs::GameTabs(GameDocument& document) : document_(document) {
    connect(&document_, &GameDocument::changed, this, &GameTabs::changed);
}

const GameDocument::Contents& GameTabs::contents(int index) const {
    return index == shown_ ? document_.contents() : tabs_[index].contents;
}

std::optional<int> GameTabs::indexOf(Id id) const {
    const auto found = std::ranges::find(tabs_, id, &Tab::id);
    return found == tabs_.end() ? std::nullopt : std::optional<int>(found - tabs_.begin());
}

std::optional<int> GameTabs::indexOf(const GameLink& origin) const {
    const auto found =
        std::ranges::find_if(tabs_, [&](const Tab& tab) { return tab.origin.isSameGame(origin); });
    return found == tabs_.end() ? std::nullopt : std::optional<int>(found - tabs_.begin());
}

QString GameTabs::gameName(int index) const {
    const Tags& tags = contents(index).now.record.tags;
    const QString players = playersOf(tags);
    return excerptOf(players.isEmpty() ? knownValue(tags, "Event") : players, 100);
}

bool GameTabs::isBlank() const {
    const GameRecord blank{.tree = GameTree(Position::start(document_.position().variant()))};
    return origin(shown_).path.isEmpty() && document_.record() == blank && !document_.canUndo() &&
           !document_.canRedo();
}

/// What the document had is dropped.
void GameTabs::takeUp(int index) {
    shown_ = index;
    document_.takeUp(std::exchange(tabs_[index].contents, {}));
}

void GameTabs::show(int index) {
    if (index == shown_)
        return;
    tabs_[shown_].contents = document_.contents();
    takeUp(index);
}

void GameTabs::open(Tab tab) {
    tab.id = Id{++lastId_};
    if (isBlank() && tab.contents.now.record != document_.record()) {
        tab.isFlipped = tabs_[shown_].isFlipped;
        tabs_[shown_] = std::move(tab);
        takeUp(shown_);
    } else {
        tabs_.push_back(std::move(tab));
        show(count() - 1);
    }
}

void GameTabs::close(int index) {
    tabs_.erase(tabs_.begin() + index);
    if (tabs_.empty())
        tabs_.push_back({.id = Id{++lastId_}});
    if (index == shown_) {
        takeUp(std::min(index, count() - 1));
    } else {
        shown_ -= index < shown_ ? 1 : 0;
        emit changed();
    }
}

void GameTabs::restore(std::vector<Tab> tabs, int shown) {
    tabs_ = std::move(tabs);
    for (Tab& tab : tabs_)
        tab.id = Id{++lastId_};
    takeUp(std::clamp(shown, 0, count() - 1));
}

void GameTabs::setFlipped(bool flipped) {
    if (std::exchange(tabs_[shown_].isFlipped, flipped) != flipped)
        emit changed();
}

void GameTabs::markSaved(int index, GameRecord game, GameLink origin) {
    tabs_[index].origin = std::move(origin);
    if (index == shown_) {
        document_.markSaved(std::move(game));
    } else {
        tabs_[index].contents.markSaved(std::move(game));
        emit changed();
    }
}

void GameTabs::follow(int index, const GameRecord& game, const GameLink& origin) {
    if (!contents(index).isModified) {
        GameDocument hidden;
        GameDocument& document = index == shown_ ? document_ : hidden;
        if (index != shown_)
            hidden.takeUp(std::move(tabs_[index].contents));
        document.edit([&](GameRecord& record, NodeId& current) {
            const Line shownLine = record.tree.lineTo(current);
            record = game;
            current = NodeId::Root;
            for (const Move move : shownLine.moves())
                current = game.tree.child(current, move).value_or(current);
        });
        if (index != shown_)
            tabs_[index].contents = hidden.contents();
    }
    markSaved(index, game, origin);
}

void GameTabs::relink(const SharedGames& before, const SharedGames& after) {
    bool hasChanged = false;
    for (Tab& tab : tabs_) {
        const std::optional<int> row =
            tab.origin.path == after->path ? after->rowOf(tab.origin) : std::nullopt;
        GameLink link = row ? (*after)[*row].link() : tab.origin;
        // The next save has to find out that somebody else has changed the game.
        if (link.text != tab.origin.text)
            continue;
        // It has been deleted, and what was found is another game of the same text.
        if (link.id != tab.origin.id && before && before->rowOf(tab.origin.id))
            link = {link.path, tab.origin.id, link.text, std::nullopt};
        hasChanged |= std::exchange(tab.origin, link) != link;
    }
    if (hasChanged)
        emit changed();
}

} // namespace shashki
