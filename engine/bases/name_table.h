#pragma once

#include <QString>

#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace shashki {

enum class NameId : std::uint32_t { Empty = 0 };

/// The players, events and openings of a base, each held once. Names are only ever added.
class NameTable {
public:
    class Adder;

    NameTable() : NameTable(QStringLiteral("\n")) {}
    /// From text() of another.
    explicit NameTable(QString text);

    std::size_t size() const { return ends_.size(); }
    QStringView operator[](NameId id) const;
    /// All of them, each with a line break after it.
    const QString& text() const { return text_; }

    /// For each name, whether `part` is in it, in either case and with ё as е.
    std::vector<bool> containing(const QString& part) const;

    /// The names in the order of the user's alphabet; only some if it is stopped. Collating is slow, so the
    /// order is kept, and may be asked for ahead of the first sort.
    std::vector<NameId> collated(const std::stop_token& stop = {}) const;
    /// For each table and each of its names, the place that it has among all in the user's alphabet.
    static std::vector<std::vector<std::uint32_t>> ranks(std::span<const NameTable* const> tables);

private:
    struct Collation;

    QString text_;
    std::vector<std::uint32_t> ends_;
    /// Shared by copies until one of them grows.
    std::shared_ptr<Collation> collation_;
};

/// Finds names in a table, and adds those that are new.
class NameTable::Adder {
public:
    explicit Adder(NameTable& table) : table_(table) {}

    /// `name` has no line break.
    NameId idOf(QStringView name);
    /// Gives back the room that was kept for more.
    void finish();

private:
    NameId& slotFor(QStringView name);

    NameTable& table_;
    /// Open addressing, as a node for each of a million names would outweigh them.
    std::vector<NameId> slots_;
    bool hasAdded_ = false;
};

} // namespace shashki
