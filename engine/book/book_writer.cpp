#include "book/book_file.h"
#include "book/short_entries.h"
#include "rules/fen.h"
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

QByteArray listField(const QByteArray& key, const QByteArrayList& lines) {
    return lines.empty() ? QByteArray() : ",\"" + key + "\":[\n" + lines.join(",\n") + "\n]";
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
    QByteArrayList traps;
    for (const auto& [line, slipPly] : idea.traps)
        traps << '{' + lineField(line.start(), line.moves()).mid(1) +
                     (slipPly > 0 ? R"(,"slip":)" + QByteArray::number(slipPly) : QByteArray()) + '}';
    return R"({"opening":)" + quotedJson(idea.opening) + bilingualField("text", idea.text) +
           listField("traps", traps) + '}';
}

} // namespace

QByteArray toJson(const Book& book) {
    QByteArrayList lessons;
    for (const Lesson& lesson : book.lessons)
        lessons << entryJson(lesson);
    QByteArrayList ideas;
    for (const OpeningIdea& idea : book.ideas)
        ideas << entryJson(idea);
    QByteArrayList full;
    QByteArrayList searched;
    for (const BookEntry& entry : book.entries()) {
        if (fitsShortForm(entry))
            searched << '"' + QByteArray::fromStdString(shortEntryText(entry)) + '"';
        else
            full << entryJson(entry);
    }
    std::ranges::sort(searched);
    return R"({"format":"shashki-book")" + numberField("version", bookVersion) +
           bilingualField("title", book.title) + listField("lessons", lessons) + listField("ideas", ideas) +
           listField("positions", full) + listField("searched", searched) + "}\n";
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
