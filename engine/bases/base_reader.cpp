#include "bases/base_reader.h"

#include <QFileInfo>

namespace shashki {
namespace {

/// A reader that stands at `entry`, which takes the place of `row`.
struct ReadingPlace {
    PdnReader reader;
    std::optional<PdnEntry> entry;
    int row = 0;
    /// Of the file, before the reader's first.
    int linesBefore = 0;
};

/// At the last game of `before`, which the added bytes may have made longer. Only the text shows where a
/// game begins, so this sets in somewhat earlier. Nothing unless the old end then reads as it did.
std::optional<ReadingPlace> placeOfLastGame(const GameTable& before) {
    const BaseGame last = before[before.size() - 1];
    const auto text = last.text();
    QFile file(before.path);
    // Wide enough for UTF-16 with two characters for a line end, and at an even byte.
    const qint64 firstByte =
        std::max<qint64>(0, before.file.size - (text ? 4 * std::ssize(*text) : 0) - 8192) & ~1;
    // The added bytes may be the answers to printed problems further up.
    if (!text || text->find('[') == std::string::npos || !file.open(QIODevice::ReadOnly) ||
        !file.seek(firstByte))
        return std::nullopt;
    PdnReader tail(file.read(before.file.size - firstByte), {.encoding = before.encoding});
    std::optional<PdnEntry> found;
    while (std::optional<PdnEntry> entry = tail.cutEntry())
        found = std::move(entry);
    auto reader = PdnReader::open(before.path, {.encoding = before.encoding, .firstByte = firstByte});
    if (!found || found->text != *text || !reader)
        return std::nullopt;
    std::optional<PdnEntry> entry = reader->cutEntry();
    while (entry && entry->number < found->number)
        entry = reader->cutEntry();
    if (!entry || entry->line != found->line)
        return std::nullopt;
    return ReadingPlace{*std::move(reader), std::move(entry), before.size() - 1,
                        last.row().line - found->line};
}

/// Finds the rows of a table by their texts.
class KnownTexts {
public:
    KnownTexts(const GameTable& table, int firstRow) {
        for (int row = firstRow; row < table.size(); ++row)
            rows_.emplace_back(table[row].summary().text, row);
        std::ranges::sort(rows_);
    }

    /// The texts of a file that has been sorted anew would lie scattered over the blocks, and be slow to
    /// write. So after many jumps, the games count as new.
    std::optional<int> rowOf(std::string_view text) {
        constexpr int mostJumps = 2000;
        if (rows_.empty() || jumps_ > mostJumps)
            return std::nullopt;
        const TextDigest digest = digestOf(text);
        const auto isFound = [&](auto place) { return place != rows_.end() && place->first == digest; };
        auto place = std::ranges::lower_bound(rows_, std::pair(digest, nextRow_));
        if (!isFound(place))
            place = std::ranges::lower_bound(rows_, std::pair(digest, 0));
        if (!isFound(place))
            return std::nullopt;
        jumps_ += std::exchange(nextRow_, place->second + 1) == place->second ? 0 : 1;
        return place->second;
    }

private:
    std::vector<std::pair<TextDigest, int>> rows_;
    int nextRow_ = 0;
    int jumps_ = 0;
};

/// Refuses a file of too many games long before so many have been played through. Once the pace of the
/// reading points past the limit, the games are only counted, which is quick and needs no memory.
class GameLimit {
public:
    GameLimit(QString path, Encoding encoding, std::stop_token stop)
        : path_(std::move(path)), encoding_(encoding), stop_(std::move(stop)) {}

    bool isPassed(int games, const PdnReader& reader) {
        constexpr int gamesBetweenLooks = 1 << 15;
        if (games > maxGamesInBase || games % gamesBetweenLooks != 0 || isCounted_)
            return games > maxGamesInBase;
        const double share = reader.progress();
        const double step = share - std::exchange(share_, share);
        if (gamesBetweenLooks * (1 - share) <= (maxGamesInBase - games) * step)
            return false;
        isCounted_ = true;
        auto counter = PdnReader::open(path_, {.encoding = encoding_, .keepOversizedText = false});
        int count = 0;
        while (counter && count <= maxGamesInBase && !stop_.stop_requested() && counter->cutEntry())
            ++count;
        return count > maxGamesInBase;
    }

private:
    QString path_;
    Encoding encoding_;
    std::stop_token stop_;
    double share_ = 0;
    bool isCounted_ = false;
};

/// Unless it is forced, a chosen encoding gives way where the file has become UTF-8.
Expected<PdnReader, PdnFileError> openAs(const QString& path, std::optional<Encoding> chosen, bool isForced) {
    if (chosen && !isForced)
        if (auto detected = PdnReader::open(path); detected && detected->encoding() == Encoding::Utf8)
            return detected;
    return PdnReader::open(path, {.encoding = chosen});
}

Expected<void, PdnFileError> readGames(ReadingPlace& place, KnownTexts known, TableDraft& draft,
                                       const BaseOptions& options) {
    const QString& path = draft.before().path;
    GameLimit limit(path, place.reader.encoding(), options.stop);
    for (; place.entry; place.entry = place.reader.cutEntry()) {
        const int line = place.linesBefore + place.entry->line;
        if (const std::optional<int> row = known.rowOf(place.entry->text))
            draft.addKnown(*row, line);
        else
            draft.add(std::move(place.entry->text), line);
        if (limit.isPassed(draft.size(), place.reader))
            return PdnFileError{PdnFileError::Reason::TooManyGames, path};
        if (options.stop.stop_requested())
            return PdnFileError{PdnFileError::Reason::Cancelled, path};
        if (options.onProgress && place.entry->number % 2048 == 0)
            options.onProgress(place.reader.progress());
    }
    return place.reader.status();
}

} // namespace

Expected<GameTable, PdnFileError> readTable(const GameTable& before, const Digest& file, Reuse reuse,
                                            BaseIndex* index, const BaseOptions& options) {
    std::optional<Encoding> chosen = options.encoding;
    if (!chosen && before.isEncodingChosen)
        chosen = before.encoding;
    auto reader = openAs(before.path, chosen, options.isEncodingForced);
    if (!reader)
        return reader.error();
    const Encoding encoding = reader->encoding();

    std::optional<ReadingPlace> place =
        reuse == Reuse::AllGames && encoding == before.encoding && before.size() > 0 ? placeOfLastGame(before)
                                                                                     : std::nullopt;
    if (!place) {
        std::optional<PdnEntry> first = reader->cutEntry();
        place.emplace(ReadingPlace{*std::move(reader), std::move(first)});
    }
    TableDraft draft(before, index);
    draft.keepFirst(place->row);
    const int firstKnown = reuse == Reuse::OnlyIds ? before.size() : place->row;
    if (const auto read = readGames(*place, KnownTexts(before, firstKnown), draft, options); !read)
        return read.error();
    draft.recogniseGames(place->row);

    GameTable table = draft.finish(options.openings.get());
    table.encoding = encoding;
    table.isEncodingChosen = chosen == encoding;
    // If it grew while it was read, the games are those of no known bytes.
    table.file = QFileInfo(before.path).size() == file.size ? file : Digest{.size = -1};
    return table;
}

} // namespace shashki
