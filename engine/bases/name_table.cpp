#include "bases/name_table.h"

#include <QCollator>

#include <algorithm>
#include <bit>
#include <mutex>

namespace shashki {
namespace {

/// The same name is printed with ё in one bulletin and with е in the next.
char16_t foldedLetter(QChar letter) {
    const char16_t folded = letter.toCaseFolded().unicode();
    return folded == u'ё' ? u'е' : folded;
}

QCollator nameCollator() {
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    return collator;
}

} // namespace

struct NameTable::Collation {
    std::mutex mutex;
    QLocale locale;
    /// Of the first so many names.
    std::vector<NameId> order;
};

NameTable::NameTable(QString text) : text_(std::move(text)), collation_(std::make_shared<Collation>()) {
    for (qsizetype end = text_.indexOf('\n'); end >= 0; end = text_.indexOf('\n', end + 1))
        ends_.push_back(static_cast<std::uint32_t>(end));
}

QStringView NameTable::operator[](NameId id) const {
    const auto index = static_cast<std::size_t>(id);
    const std::uint32_t start = index == 0 ? 0 : ends_[index - 1] + 1;
    return QStringView(text_).sliced(start, ends_[index] - start);
}

std::vector<bool> NameTable::containing(const QString& part) const {
    std::u16string wanted;
    for (const QChar letter : part.simplified())
        wanted += foldedLetter(letter);
    std::vector<bool> found(size(), wanted.empty());
    if (wanted.empty())
        return found;
    std::vector<char16_t> folded(1 << 16);
    for (std::size_t code = 0; code < folded.size(); ++code)
        folded[code] = foldedLetter(QChar(static_cast<char16_t>(code)));
    const auto isSame = [&](QChar letter, char16_t other) { return folded[letter.unicode()] == other; };
    for (std::size_t index = 0; index < size(); ++index) {
        const QStringView name = (*this)[static_cast<NameId>(index)];
        found[index] =
            std::search(name.begin(), name.end(), wanted.begin(), wanted.end(), isSame) != name.end();
    }
    return found;
}

std::vector<NameId> NameTable::collated(const std::stop_token& stop) const {
    constexpr std::size_t namesBetweenStops = 1 << 16;
    const std::scoped_lock lock(collation_->mutex);
    std::vector<NameId>& order = collation_->order;
    if (std::exchange(collation_->locale, QLocale()) != QLocale())
        order.clear();
    const auto precedes = [this, collator = nameCollator()](NameId one, NameId other) {
        return collator.compare((*this)[one], (*this)[other]) < 0;
    };
    while (order.size() < size() && !stop.stop_requested()) {
        const auto known = std::ssize(order);
        for (const std::size_t end = std::min(size(), order.size() + namesBetweenStops); order.size() < end;)
            order.push_back(static_cast<NameId>(order.size()));
        std::stable_sort(order.begin() + known, order.end(), std::cref(precedes));
        std::inplace_merge(order.begin(), order.begin() + known, order.end(), std::cref(precedes));
    }
    return order;
}

std::vector<std::vector<std::uint32_t>> NameTable::ranks(std::span<const NameTable* const> tables) {
    struct Entry {
        std::uint32_t table;
        NameId id;
    };
    const auto nameOf = [&](const Entry& entry) { return (*tables[entry.table])[entry.id]; };
    const QCollator collator = nameCollator();
    std::vector<Entry> all;
    std::vector<std::vector<std::uint32_t>> ranks;
    for (std::uint32_t table = 0; table < tables.size(); ++table) {
        const auto known = std::ssize(all);
        for (const NameId id : tables[table]->collated())
            all.push_back({table, id});
        std::ranges::inplace_merge(all, all.begin() + known, std::cref(collator), nameOf);
        ranks.emplace_back(tables[table]->size());
    }
    std::uint32_t rank = 0;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const Entry& entry = all[index];
        rank += entry.table == all[index - 1].table || nameOf(entry) != nameOf(all[index - 1]) ? 1 : 0;
        ranks[entry.table][static_cast<std::size_t>(entry.id)] = rank;
    }
    return ranks;
}

NameId& NameTable::Adder::slotFor(QStringView name) {
    for (std::size_t place = qHash(name);; ++place)
        if (NameId& slot = slots_[place & (slots_.size() - 1)]; slot == NameId::Empty || table_[slot] == name)
            return slot;
}

NameId NameTable::Adder::idOf(QStringView name) {
    if (name.isEmpty())
        return NameId::Empty;
    if (slots_.size() < 2 * table_.size()) {
        slots_.assign(std::bit_ceil(3 * table_.size()), NameId::Empty);
        for (std::size_t index = 1; index < table_.size(); ++index)
            slotFor(table_[static_cast<NameId>(index)]) = static_cast<NameId>(index);
    }
    NameId& slot = slotFor(name);
    if (slot != NameId::Empty)
        return slot;
    if (!std::exchange(hasAdded_, true)) {
        const std::shared_ptr<Collation> old =
            std::exchange(table_.collation_, std::make_shared<Collation>());
        // A write does not wait for names that are being collated.
        if (const std::unique_lock lock(old->mutex, std::try_to_lock); lock) {
            table_.collation_->locale = old->locale;
            table_.collation_->order = old->order;
        }
    }
    slot = static_cast<NameId>(table_.size());
    table_.text_.append(name).append('\n');
    table_.ends_.push_back(static_cast<std::uint32_t>(table_.text_.size() - 1));
    return slot;
}

void NameTable::Adder::finish() {
    slots_ = {};
    if (hasAdded_) {
        table_.text_.squeeze();
        table_.ends_.shrink_to_fit();
    }
}

} // namespace shashki
