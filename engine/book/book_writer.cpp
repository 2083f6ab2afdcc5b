#include "book/book_branches.h"
#include "book/book_file.h"
#include "rules/fen.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"
#include "storage/whole_file.h"
#include "wording/line_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace shashki {
namespace {

// QJsonDocument sorts keys and cannot keep an entry to a line, so it is left only the quoting.

QByteArray quotedJson(const QString& text) {
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return array.mid(1, array.size() - 2);
}

QByteArray bilingualField(const QByteArray& key, const Bilingual& text) {
    if (text.isEmpty())
        return {};
    return ",\"" + key + R"(":{"ru":)" + quotedJson(text.ru) + R"(,"en":)" + quotedJson(text.en) + '}';
}

QByteArray numberField(const QByteArray& key, int number) {
    return ",\"" + key + "\":" + QByteArray::number(number);
}

QByteArray countField(const QByteArray& key, int count) {
    return count == 0 ? QByteArray() : numberField(key, count);
}

QByteArray fenField(const Position& position) {
    return R"("fen":")" + QByteArray::fromStdString(toFen(position)) + '"' +
           (position.variant() == Variant::Russian
                ? QByteArray()
                : R"(,"variant":)" + quotedJson(variantWord(position.variant())));
}

QByteArray lineField(const Position& start, std::span<const Move> moves) {
    return R"(,"line":)" + quotedJson(lineText(start, moves));
}

QByteArray entryJson(const BookEntry& entry) {
    QByteArrayList moves;
    for (const auto& [move, score, tally] : entry.moves)
        moves << R"({"move":")" + QByteArray::fromStdString(moveText(entry.position, move)) + '"' +
                     (score ? numberField("score", score->value()) : QByteArray()) +
                     countField("games", tally.games) + countField("white", tally.whiteWins) +
                     countField("draws", tally.draws) + countField("black", tally.blackWins) + '}';
    return '{' + fenField(entry.position) + bilingualField("name", entry.name) +
           (entry.line.empty() ? QByteArray()
                               : lineField(Position::start(entry.position.variant()), entry.line)) +
           countField("depth", entry.depth) + (entry.isThorough ? R"(,"thorough":true)" : "") +
           (entry.isRechecked ? R"(,"rechecked":true)" : "") + R"(,"moves":[)" + moves.join(',') + "]}";
}

QByteArray entryJson(const Lesson& lesson) {
    return R"({"id":)" + quotedJson(lesson.id) + bilingualField("theme", lesson.theme) +
           bilingualField("name", lesson.name) + ',' + fenField(lesson.line.start()) +
           (lesson.side == Side::White ? R"(,"side":"white")" : R"(,"side":"black")") +
           (lesson.goal == Goal::Win ? R"(,"goal":"win")" : R"(,"goal":"draw")") +
           lineField(lesson.line.start(), lesson.line.moves()) + bilingualField("idea", lesson.idea) + '}';
}

QByteArray entryJson(const OpeningIdea& idea) {
    return R"({"opening":)" + quotedJson(idea.opening) + bilingualField("text", idea.text) +
           (idea.trap.plies() > 0 ? lineField(Position::start(), idea.trap.moves()) : QByteArray()) +
           countField("slip", idea.slipPly) + '}';
}

/// Each position in full, unless one that leads to it is written and the short form fits.
class PositionLines {
public:
    explicit PositionLines(const Book& book) : book_(book), isWritten_(book.entries().size()) {
        std::vector<bool> isReached(book.entries().size());
        for (const BookEntry& entry : book.entries())
            for (const BookMove& move : entry.moves)
                if (const BookEntry* next = branchAfter(entry, move.move))
                    isReached[placeOf(*next)] = true;
        for (const BookEntry& entry : book.entries())
            if (!isReached[placeOf(entry)])
                addTree(entry);
        // Kings can lead to each other's positions and be reached from nowhere else.
        for (const BookEntry& entry : book.entries())
            if (!isWritten_[placeOf(entry)])
                addTree(entry);
    }

    QByteArrayList lines;

private:
    struct Branch {
        int ply;
        const BookEntry* before;
        Move move;
        const BookEntry* entry;
    };

    std::size_t placeOf(const BookEntry& entry) const {
        return static_cast<std::size_t>(&entry - book_.entries().data());
    }

    const BookEntry* branchAfter(const BookEntry& entry, Move move) const {
        const BookEntry* next = entry.find(move) ? book_.find(entry.position.after(move)) : nullptr;
        return next && fitsBranch(*next) ? next : nullptr;
    }

    /// Depth first, and in the order of the legal moves, so that new scores move no lines of the file.
    void addTree(const BookEntry& root) {
        for (std::vector<Branch> waiting{{0, nullptr, {}, &root}}; !waiting.empty();) {
            const auto [ply, before, move, entry] = waiting.back();
            waiting.pop_back();
            if (isWritten_[placeOf(*entry)])
                continue;
            isWritten_[placeOf(*entry)] = true;
            lines << (before
                          ? '"' + QByteArray::fromStdString(branchText(ply, before->position, move, *entry)) +
                                '"'
                          : entryJson(*entry));
            for (const Move next : legalMoves(entry->position))
                if (const BookEntry* branch = branchAfter(*entry, next))
                    waiting.push_back({ply + 1, entry, next, branch});
        }
    }

    const Book& book_;
    std::vector<bool> isWritten_;
};

QByteArray listField(const QByteArray& key, const QByteArrayList& lines) {
    return lines.empty() ? QByteArray() : ",\"" + key + "\":[\n" + lines.join(",\n") + "\n]";
}

} // namespace

QByteArray toJson(const Book& book) {
    QByteArrayList lessons;
    for (const Lesson& lesson : book.lessons)
        lessons << entryJson(lesson);
    QByteArrayList ideas;
    for (const OpeningIdea& idea : book.ideas)
        ideas << entryJson(idea);
    return R"({"format":"shashki-book")" + numberField("version", bookVersion) +
           bilingualField("title", book.title) + listField("lessons", lessons) + listField("ideas", ideas) +
           listField("positions", PositionLines(book).lines) + "}\n";
}

Expected<void, BookError> writeBook(const QString& path, const Book& book) {
    const QByteArray json = toJson(book);
    if (json.size() > maxBookBytes)
        return BookError{BookError::Reason::TooLarge};
    if (const auto written = writeWholeFile(path, json); !written)
        return BookError{BookError::Reason::CannotWrite, {written.error()}};
    return {};
}

} // namespace shashki
