#include "preparing/opponent_choice.h"

#include "codec/forms.h"

namespace shashki {
namespace {

constexpr JsonSetting opponentSetting{"opponent"};

} // namespace

OpponentChoice OpponentChoice::from(const Settings& settings) {
    return fromJson<OpponentChoice>(settings.get(opponentSetting)).value_or(OpponentChoice());
}

void OpponentChoice::keepIn(Settings& settings) const {
    settings.set(opponentSetting, toJson(*this));
}

void OpponentChoice::setName(const QString& name) {
    filter = {.name = name, .fromYear = filter.fromYear, .toYear = filter.toYear};
    for (const auto& [known, chosen] : spelt) {
        if (known.compare(name, Qt::CaseInsensitive) == 0 || chosen.joined.contains(name)) {
            filter.joined += chosen.joined;
            filter.parted += chosen.parted;
        }
    }
    filter.joined.removeDuplicates();
    filter.parted.removeAll(name);
}

void OpponentChoice::join(const QString& spelling, bool isHis) {
    filter.joined.removeAll(spelling);
    filter.parted.removeAll(spelling);
    (isHis ? filter.joined : filter.parted) << spelling;
    // Whichever of them is clicked later leads to the same games.
    if (isHis && !filter.joined.contains(filter.name))
        filter.joined << filter.name;
    for (auto& [known, chosen] : spelt)
        if (!isHis && chosen.joined.contains(filter.name))
            chosen.joined.removeAll(spelling);
    spelt[filter.name] = filter;
}

void listFields(Fields& fields, OpponentChoice& choice) {
    fields.required("filter", choice.filter);
    fields.required("colour", choice.colour);
    fields.optional("spelt", choice.spelt);
}

std::vector<SharedGames> gamesOfBases(const Library& library) {
    std::vector<SharedGames> games;
    for (const Library::OpenBase& base : library.bases())
        if (base.games)
            games.push_back(base.games);
    return games;
}

} // namespace shashki
