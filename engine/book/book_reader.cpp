#include "book/book_file.h"
#include "book/short_entries.h"
#include "storage/whole_file.h"
#include "wording/line_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace shashki {
namespace {

using BookFault = BookError::Reason;

/// Reads the fields of one entry and keeps the first fault. What it returns after that is not used.
class BookFields {
public:
    const std::optional<BookError>& fault() const { return fault_; }

    void refuse(const BookError& error) {
        if (!fault_)
            fault_ = error;
    }

    QJsonObject object(const QJsonValue& value) {
        if (!value.isObject())
            refuse({BookFault::NotAnObject});
        return value.toObject();
    }

    QString text(const QJsonObject& from, const char* key) {
        const QJsonValue value = from[QLatin1String(key)];
        if (!value.isString())
            refuse({BookFault::NotText, {key}});
        return value.toString();
    }

    /// Empty if it is missing.
    QJsonArray list(const QJsonObject& from, const char* key) {
        const QJsonValue value = from[QLatin1String(key)];
        if (!value.isArray() && !value.isUndefined())
            refuse({BookFault::NotAList, {key}});
        return value.toArray();
    }

    /// Nothing if it is missing.
    std::optional<int> number(const QJsonObject& from, const char* key, int least, int most) {
        const QJsonValue value = from[QLatin1String(key)];
        if (value.isUndefined())
            return std::nullopt;
        const qint64 whole = value.toInteger(INT64_MIN);
        if (whole >= least && whole <= most)
            return static_cast<int>(whole);
        refuse({BookFault::NotANumber, {key, QString::number(least), QString::number(most)}});
        return std::nullopt;
    }

    /// Whether it is `second`.
    bool either(const QJsonObject& from, const char* key, const QString& first, const QString& second) {
        const QString word = text(from, key);
        if (word != first && word != second)
            refuse({BookFault::NotAChoice, {key, first, second}});
        return word == second;
    }

    /// Empty if it is missing.
    Bilingual bilingual(const QJsonObject& from, const char* key) {
        const QJsonValue value = from[QLatin1String(key)];
        if (value.isUndefined())
            return {};
        const auto fits = [](const QJsonValue& part) { return part.isString() || part.isUndefined(); };
        if (!value.isObject() || !fits(value[u"ru"]) || !fits(value[u"en"]))
            refuse({BookFault::NotBilingual, {key}});
        return {value[u"ru"].toString(), value[u"en"].toString()};
    }

    Variant variant(const QJsonObject& from) {
        const std::optional<Variant> named = variantFromJson(from[u"variant"]);
        if (!named)
            refuse({BookFault::NotAVariant, {text(from, "variant")}});
        return named.value_or(Variant::Russian);
    }

    Position position(const QJsonObject& from) {
        const auto read = parseFen(text(from, "fen").toStdString());
        if (!read)
            refuse({read.error()});
        return read ? *read : Position::start();
    }

    Line line(const QJsonObject& from, const Position& start) {
        const auto read = parseLine(start, text(from, "line"));
        if (!read)
            refuse({read.error()});
        return read ? *read : Line(start);
    }

private:
    std::optional<BookError> fault_;
};

class BookReader {
public:
    Expected<Book, BookErrors> read(const QByteArray& json) {
        if (const std::optional<BookError> fault = readHead(json))
            return BookErrors{*fault};
        // A file of nothing but "0,0,0" must not take much memory.
        constexpr qsizetype shortestEntryBytes = 16;
        const qsizetype entries =
            std::min(positions_.size() + searched_.size(), json.size() / shortestEntryBytes);
        // With room to grow, since to move so many entries takes longer than to add a few.
        book_.reserve(static_cast<std::size_t>(entries + entries / 8));
        readEach("positions", positions_, &BookReader::readPosition);
        readEach("searched", searched_, &BookReader::readSearched);
        readEach("lessons", lessons_, &BookReader::readLesson);
        readEach("ideas", ideas_, &BookReader::readIdea);
        if (std::ssize(errors_) > mostErrorsKept)
            errors_.back() = {BookFault::TooManyErrors};
        if (!errors_.empty())
            return std::move(errors_);
        return std::move(book_);
    }

private:
    std::optional<BookError> readHead(const QByteArray& json) {
        if (json.size() > maxBookBytes)
            return BookError{BookFault::TooLarge};
        QJsonParseError error{};
        const QJsonObject head = QJsonDocument::fromJson(json, &error).object();
        if (error.error != QJsonParseError::NoError)
            return BookError{
                BookFault::NotJson,
                {QString::number(json.left(error.offset - 1).count('\n') + 1), error.errorString()}};
        if (head[u"format"] != "shashki-book")
            return BookError{BookFault::NotABook};

        BookFields fields;
        const std::optional<int> version = fields.number(head, "version", 1, INT32_MAX);
        if (!version)
            fields.refuse({BookFault::NoVersion});
        else if (*version > bookVersion)
            fields.refuse(
                {BookFault::NewerVersion, {QString::number(*version), QString::number(bookVersion)}});
        book_.title = fields.bilingual(head, "title");
        positions_ = fields.list(head, "positions");
        searched_ = fields.list(head, "searched");
        lessons_ = fields.list(head, "lessons");
        ideas_ = fields.list(head, "ideas");
        return fields.fault();
    }

    void readEach(const QString& key, const QJsonArray& entries,
                  void (BookReader::*readOne)(BookFields&, const QJsonValue&)) {
        for (qsizetype index = 0; index < entries.size() && std::ssize(errors_) <= mostErrorsKept; ++index) {
            BookFields fields;
            const QJsonValue entry = entries[index];
            (this->*readOne)(fields, entry);
            if (!fields.fault())
                continue;
            constexpr int longestFen = 120;
            const QString fen = entry[u"fen"].toString(entry.toString()).left(longestFen);
            errors_.emplace_back(*fields.fault()).entry =
                QString("%1[%2]").arg(key).arg(index + 1) + (fen.isEmpty() ? "" : ' ' + fen);
        }
    }

    void readPosition(BookFields& fields, const QJsonValue& json) {
        if (!json.isString())
            add(fields, fullEntry(fields, fields.object(json)));
        // After a bad entry, there is no telling where the short ones stand.
        else if (!path_.empty() || errors_.empty())
            readShortEntry(fields, json, [this](std::string_view& text) { return takeBranch(text, path_); });
        if (fields.fault())
            path_.clear();
    }

    void readSearched(BookFields& fields, const QJsonValue& json) {
        readShortEntry(fields, json, takePosition);
    }

    void add(BookFields& fields, BookEntry&& entry) {
        entry.sortMoves();
        if (!fields.fault() && !book_.add(std::move(entry)))
            fields.refuse({BookFault::PositionTwice});
    }

    template <typename TakePosition>
    void readShortEntry(BookFields& fields, const QJsonValue& json, TakePosition take) {
        const std::string bytes = json.toString().toStdString();
        std::string_view text = bytes;
        const auto position = take(text);
        if (!position)
            return fields.refuse(position.error());
        if (auto entry = parseShortEntry(text, *position))
            add(fields, *std::move(entry));
        else
            fields.refuse(entry.error());
    }

    BookEntry fullEntry(BookFields& fields, const QJsonObject& json) {
        const Variant variant = fields.variant(json);
        BookEntry entry{fields.position(json).in(variant), fields.bilingual(json, "name")};
        path_ = {entry.position};
        entry.isThorough = json[u"thorough"].toBool();
        entry.isRechecked = json[u"rechecked"].toBool();
        entry.depth = fields.number(json, "depth", 0, Score::maxPlies).value_or(0);
        if (json.contains(u"line")) {
            const Line line = fields.line(json, Position::start(variant));
            if (line.position() != entry.position)
                fields.refuse({BookFault::LineLeadsElsewhere});
            entry.line.assign(line.moves().begin(), line.moves().end());
        }
        for (const auto& move : fields.list(json, "moves"))
            readMove(fields, fields.object(move), entry);
        return entry;
    }

    static void readMove(BookFields& fields, const QJsonObject& json, BookEntry& entry) {
        const QString text = fields.text(json, "move");
        const auto move = parseMove(entry.position, text.toStdString());
        if (!move)
            return fields.refuse({move.error()});
        if (entry.find(*move))
            return fields.refuse({BookFault::MoveTwice, {text}});

        const auto count = [&](const char* key) {
            return fields.number(json, key, 0, INT32_MAX / 4).value_or(0);
        };
        const GameTally tally{count("games"), count("white"), count("draws"), count("black")};
        if (tally.whiteWins + tally.draws + tally.blackWins > tally.games)
            fields.refuse({BookFault::TooManyResults, {text}});
        const auto score = fields.number(json, "score", Score::lossIn(0).value(), Score::winIn(0).value());
        entry.moves.push_back({*move, score ? std::optional(Score(*score)) : std::nullopt, tally});
    }

    void readLesson(BookFields& fields, const QJsonValue& value) {
        const QJsonObject json = fields.object(value);
        Lesson lesson{fields.text(json, "id"),
                      fields.bilingual(json, "theme"),
                      fields.bilingual(json, "name"),
                      fields.bilingual(json, "idea"),
                      fields.either(json, "side", "white", "black") ? Side::Black : Side::White,
                      fields.either(json, "goal", "win", "draw") ? Goal::Draw : Goal::Win,
                      fields.line(json, fields.position(json))};
        if (lessonIds_.contains(lesson.id))
            fields.refuse({BookFault::LessonTwice});
        lessonIds_.insert(lesson.id);
        book_.lessons.push_back(std::move(lesson));
    }

    void readIdea(BookFields& fields, const QJsonValue& value) {
        const QJsonObject json = fields.object(value);
        OpeningIdea idea{fields.text(json, "opening"), fields.bilingual(json, "text")};
        // Before version 3 an idea has one trap, among its own fields.
        for (const auto& each : json.contains(u"line") ? QJsonArray{value} : fields.list(json, "traps")) {
            const QJsonObject trap = fields.object(each);
            const Line line = fields.line(trap, Position::start());
            if (line.plies() > 0)
                idea.traps.push_back({line, fields.number(trap, "slip", 1, line.plies()).value_or(0)});
        }
        book_.ideas.push_back(std::move(idea));
    }

    Book book_;
    BookErrors errors_;
    /// From the last position with a FEN to the last one read.
    std::vector<Position> path_;
    QJsonArray positions_;
    QJsonArray searched_;
    QJsonArray lessons_;
    QJsonArray ideas_;
    QSet<QString> lessonIds_;
};

} // namespace

Expected<Book, BookErrors> parseBook(const QByteArray& json) {
    return BookReader().read(json);
}

Expected<Book, BookErrors> readBook(const QString& path) {
    const auto json = readWholeFile(path, maxBookBytes);
    if (json)
        return parseBook(*json);
    return BookErrors{json.error().isTooLarge ? BookError{BookFault::TooLarge}
                                              : BookError{BookFault::CannotRead, {json.error().cause}}};
}

} // namespace shashki
