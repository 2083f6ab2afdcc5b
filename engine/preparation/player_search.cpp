#include "preparation/player_search.h"

#include "codec/field_values.h"

#include <QRegularExpression>

#include <map>

namespace shashki {
namespace {

/// For each name of the table, whether it is the player's.
std::vector<bool> namesOfPlayer(const NameTable& names, const PlayerFilter& filter) {
    if (filter.name.simplified().isEmpty())
        return std::vector<bool>(names.size());
    std::vector<bool> isHis = names.containing(filter.name);
    for (std::size_t index = 0; index < isHis.size(); ++index) {
        const QStringView name = names[static_cast<NameId>(index)];
        isHis[index] = isHis[index] ? !filter.parted.contains(name) : filter.joined.contains(name);
    }
    return isHis;
}

/// The first word that is no initial, as in "Ivanov A." and "A. Ivanov".
QString surnameIn(const QString& name) {
    static const QRegularExpression word(R"(\p{L}{3,}+(?!\.))");
    const QString found = word.match(name).captured();
    return found.isEmpty() ? name : found;
}

template <typename NameOf>
std::vector<NamedTally> tallyBy(const GameList& games, const NameOf& nameOf) {
    std::map<QString, GameTally> tallies;
    for (int index = 0; index < games.size(); ++index)
        tallies[nameOf(games[index])].add(games[index].summary().result);
    std::vector<NamedTally> named;
    named.reserve(tallies.size());
    for (const auto& [name, tally] : tallies)
        named.push_back({name, tally});
    return named;
}

} // namespace

void listFields(Fields& fields, PlayerFilter& filter) {
    constexpr Within anyYear{0, 9999};
    fields.required("name", filter.name);
    fields.optional("joined", filter.joined);
    fields.optional("parted", filter.parted);
    fields.optional("from", filter.fromYear, anyYear);
    fields.optional("to", filter.toYear, anyYear);
}

GameList gamesOfPlayer(std::vector<SharedGames> bases, const PlayerFilter& filter, Side colour) {
    const auto isInYears = [&](int year) {
        return year >= filter.fromYear && (filter.toYear == 0 || (year != 0 && year <= filter.toYear));
    };
    GameList found{std::move(bases)};
    for (int base = 0; base < std::ssize(found.bases); ++base) {
        const GameTable& table = *found.bases[base];
        const std::vector<bool> isHis = namesOfPlayer(table.names, filter);
        for (int row = 0; row < table.size(); ++row)
            if (const GameSummary& game = table[row].summary();
                isHis[static_cast<std::size_t>(game.players[colour])] && game.isReadable() &&
                isInYears(game.date().year))
                found.entries.push_back({base, row});
    }
    return found;
}

std::vector<Spelling> spellingsOf(const std::vector<SharedGames>& bases, const PlayerFilter& filter,
                                  int most) {
    std::map<QStringView, Spelling> byName;
    for (const SharedGames& base : bases) {
        const std::vector<bool> isHis = namesOfPlayer(base->names, filter);
        const std::vector<bool> isAlike = base->names.containing(surnameIn(filter.name));
        std::vector<int> games(base->names.size());
        for (int row = 0; row < base->size(); ++row)
            for (const NameId player : (*base)[row].summary().players.values)
                ++games[static_cast<std::size_t>(player)];
        for (std::size_t index = 1; index < games.size(); ++index) {
            if (games[index] == 0 || !(isHis[index] || isAlike[index]))
                continue;
            Spelling& spelling = byName[base->names[static_cast<NameId>(index)]];
            spelling.games += games[index];
            spelling.isHis = isHis[index];
        }
    }
    std::vector<Spelling> spellings;
    spellings.reserve(byName.size());
    for (const auto& [name, spelling] : byName)
        spellings.push_back({name.toString(), spelling.games, spelling.isHis});
    std::ranges::stable_sort(spellings, std::greater(),
                             [](const Spelling& each) { return std::pair(each.isHis, each.games); });
    spellings.resize(std::min<std::size_t>(spellings.size(), most));
    return spellings;
}

std::vector<NamedTally> tallyByOpening(const GameList& games) {
    std::vector<NamedTally> openings = tallyBy(games, [](const BaseGame& game) { return game.opening(); });
    std::ranges::stable_sort(openings, std::greater(),
                             [](const NamedTally& each) { return each.tally.games; });
    return openings;
}

std::vector<NamedTally> tallyByYear(const GameList& games) {
    std::vector<NamedTally> years = tallyBy(games, [](const BaseGame& game) {
        const GameDate date = game.summary().date();
        return date.isKnown() ? QString::number(date.year) : QString();
    });
    std::ranges::reverse(years);
    return years;
}

GameTally tallyOf(const GameList& games) {
    GameTally tally;
    for (int index = 0; index < games.size(); ++index)
        tally.add(games[index].summary().result);
    return tally;
}

} // namespace shashki
