#include "progress/class_results.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QHash>

namespace shashki {
namespace {

/// A first try never changes, what is solved stays so, and no wrong move is forgotten.
bool carriesOn(const HomeworkResults& later, const HomeworkResults& earlier) {
    QHash<QString, const HomeworkResults::Answer*> byId;
    for (const HomeworkResults::Answer& answer : later.answers)
        byId.insert(answer.id, &answer);
    return std::ranges::all_of(earlier.answers, [&](const HomeworkResults::Answer& before) {
        const HomeworkResults::Answer* now = byId.value(before.id);
        return now && (!before.firstTry || before.firstTry == now->firstTry) &&
               (now->isSolved || !before.isSolved) && now->wrongMoves.size() >= before.wrongMoves.size();
    });
}

} // namespace

QString keyOf(const HomeworkResults& results) {
    return QCryptographicHash::hash(resultsFileOf(results), QCryptographicHash::Sha1).toHex();
}

std::size_t setIdOf(const HomeworkResults& results) {
    std::size_t sum = 0;
    for (const HomeworkResults::Answer& answer : results.answers)
        sum += qHash(answer.id);
    return sum;
}

bool supersedes(const HomeworkResults& later, const HomeworkResults& earlier) {
    const bool hasSameName = later.pupil == earlier.pupil;
    const bool hasSameId = !earlier.pupilId.isEmpty() && later.pupilId == earlier.pupilId;
    if (!(earlier.pupilId.isEmpty() ? hasSameName : hasSameId) || later.day < earlier.day ||
        setIdOf(later) != setIdOf(earlier))
        return false;
    // An id alone is not enough: a data folder may have been copied to another pupil's computer.
    return (hasSameId && hasSameName && later.day > earlier.day) || carriesOn(later, earlier);
}

std::vector<SetResults> sortIntoSets(std::vector<HomeworkResults> all) {
    std::map<std::size_t, SetResults> byId;
    for (HomeworkResults& results : all) {
        const std::size_t id = setIdOf(results);
        SetResults& set = byId.try_emplace(id, SetResults{id}).first->second;
        if (!set.names.contains(results.set))
            set.names << results.set;
        set.lastDay = std::max(set.lastDay, results.day);
        std::erase_if(set.pupils, [&](const HomeworkResults& each) { return supersedes(results, each); });
        if (std::ranges::none_of(set.pupils, [&](const auto& each) { return supersedes(each, results); }))
            set.pupils.push_back(std::move(results));
    }
    std::vector<SetResults> sets;
    sets.reserve(byId.size());
    for (auto& [id, set] : byId) {
        std::ranges::stable_sort(set.pupils, QCollator(), &HomeworkResults::pupil);
        sets.push_back(std::move(set));
    }
    std::ranges::stable_sort(sets, std::greater(), &SetResults::lastDay);
    return sets;
}

} // namespace shashki
