#include "bases/game_search.h"

#include <QCollator>
#include <QHash>

namespace shashki {
namespace {

/// The same name is printed with ё in one bulletin and with е in the next.
QString withoutDots(QString text) {
    return text.replace(u'ё', u'е').replace(u'Ё', u'Е');
}

class NamePattern {
public:
    explicit NamePattern(const QString& text) : text_(withoutDots(text.simplified())) {}

    bool fits(const QString& name) const {
        return text_.isEmpty() || withoutDots(name).contains(text_, Qt::CaseInsensitive);
    }

private:
    QString text_;
};

bool fitsDates(const GameDate& date, const GameFilter& filter) {
    if (filter.from.isKnown() && date.latest() < filter.from)
        return false;
    return !filter.to.isKnown() || (date.isKnown() && date <= filter.to.latest());
}

template <typename Key>
void sortByKey(std::vector<FoundGame>& games, Qt::SortOrder direction, const Key& key) {
    std::ranges::stable_sort(games, [&](const FoundGame& left, const FoundGame& right) {
        return direction == Qt::AscendingOrder ? key(left) < key(right) : key(right) < key(left);
    });
}

const QString& nameFor(GameOrder order, const CollectedGame& game) {
    if (order == GameOrder::White || order == GameOrder::Black)
        return game.players[order == GameOrder::White ? Side::White : Side::Black];
    return order == GameOrder::Event ? game.event : game.opening;
}

/// Collating is slow, and names repeat, so each distinct name is ranked once.
void sortByName(std::vector<FoundGame>& games, GameOrder order, Qt::SortOrder direction) {
    QHash<QString, int> ranks;
    for (const FoundGame& found : games)
        ranks.insert(nameFor(order, *found.game), 0);
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    QStringList names = ranks.keys();
    std::sort(names.begin(), names.end(), collator);
    for (int rank = 0; rank < names.size(); ++rank)
        ranks[names[rank]] = rank;
    sortByKey(games, direction,
              [&](const FoundGame& found) { return ranks.value(nameFor(order, *found.game)); });
}

} // namespace

std::vector<FoundGame> findGames(std::span<const SharedGame> games, const GameFilter& filter, int base) {
    const NamePattern player(filter.player);
    const NamePattern event(filter.event);
    const NamePattern opening(filter.opening);
    const auto fits = [&](const CollectedGame& game) {
        const auto played = [&](Side side) {
            return filter.colour != opponent(side) && player.fits(game.players[side]);
        };
        return (!filter.onlyUnreadable || game.error) && (!filter.result || filter.result == game.result) &&
               fitsDates(game.date, filter) && std::ranges::any_of(bothSides, played) &&
               event.fits(game.event) && opening.fits(game.opening) &&
               (!filter.variant || (!game.error && filter.variant == game.mainLine.start().variant())) &&
               (!filter.position || (!game.error && game.mainLine.find(*filter.position)));
    };
    std::vector<FoundGame> found;
    int number = 0;
    for (const SharedGame& game : games) {
        ++number;
        if (fits(*game))
            found.push_back({game, number, base});
    }
    return found;
}

void sortGames(std::vector<FoundGame>& games, GameOrder order, Qt::SortOrder direction) {
    switch (order) {
    case GameOrder::Number:
        return sortByKey(games, direction,
                         [](const FoundGame& found) { return std::pair(found.base, found.number); });
    case GameOrder::Base:
        return sortByKey(games, direction, [](const FoundGame& found) { return found.base; });
    case GameOrder::Result:
        return sortByKey(games, direction, [](const FoundGame& found) { return found.game->result; });
    case GameOrder::Date:
        return sortByKey(games, direction, [](const FoundGame& found) { return found.game->date; });
    case GameOrder::Length:
        return sortByKey(games, direction,
                         [](const FoundGame& found) { return found.game->mainLine.plies(); });
    default: return sortByName(games, order, direction);
    }
}

std::vector<PlayedMove> movesPlayed(std::span<const FoundGame> games, const Position& position) {
    std::vector<PlayedMove> moves;
    for (const FoundGame& found : games) {
        const std::optional<PackedLine::Visit> visit =
            found.game->mainLine.find({.exact = position, .variant = position.variant()});
        if (!visit || !visit->next)
            continue;
        const auto known = std::ranges::find(moves, *visit->next, &PlayedMove::move);
        PlayedMove& played = known == moves.end() ? moves.emplace_back(PlayedMove{*visit->next}) : *known;
        played.tally.add(found.game->result);
    }
    std::ranges::stable_sort(moves, std::greater(), [](const PlayedMove& each) { return each.tally.games; });
    return moves;
}

} // namespace shashki
