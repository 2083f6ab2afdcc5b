#include "bases/copying.h"

#include "bases/pdn_file_writer.h"
#include "printed/game_parser.h"

#include <QFileInfo>

#include <unordered_map>

namespace shashki {
namespace {

/// The same for doubles, and seldom for others.
std::size_t doublesKeyOf(const BaseGame& game) {
    const GameSummary& summary = game.summary();
    if (!summary.isReadable())
        return static_cast<std::size_t>(summary.text);
    return qHashMulti(summary.lineDigest, static_cast<int>(summary.result),
                      game.player(Side::White).toCaseFolded(), game.player(Side::Black).toCaseFolded());
}

bool haveSameFacts(const BaseGame& one, const BaseGame& other) {
    const auto isSamePlayer = [&](Side side) {
        return one.player(side).compare(other.player(side), Qt::CaseInsensitive) == 0;
    };
    const GameDate date = one.summary().date();
    const GameDate otherDate = other.summary().date();
    return one.summary().lineDigest == other.summary().lineDigest &&
           one.summary().result == other.summary().result && std::ranges::all_of(bothSides, isSamePlayer) &&
           (!date.isKnown() || !otherDate.isKnown() ||
            (date <= otherDate.latest() && otherDate <= date.latest()));
}

/// Whether `game`, of this `text`, has nothing that `known` lacks.
bool isDoubleOf(const BaseGame& known, const BaseGame& game, std::string_view text, GameTexts& knownTexts) {
    if (known.summary().text == game.summary().text)
        return true;
    if (!known.summary().isReadable() || !game.summary().isReadable() || !haveSameFacts(known, game))
        return false;
    const auto record = parseGame(text);
    if (!record)
        return false;
    if (record->heading.empty() && record->tree == GameTree(record->tree.mainLine()))
        return true;
    const auto knownText = knownTexts.of(known);
    const auto knownRecord = parseGame(knownText ? *knownText : std::string_view());
    return knownRecord && knownRecord->tree == record->tree &&
           (record->heading.empty() || record->heading == knownRecord->heading);
}

std::string textIn(PdnDialect dialect, std::string_view text) {
    const auto record = parseGame(text);
    const auto stored = record ? storedGame(*record, dialect) : record.error();
    return stored ? stored->text : std::string(text);
}

} // namespace

Expected<void, PdnFileError> addWithoutDoubles(TableDraft& draft, const GameList& games) {
    std::unordered_map<std::size_t, std::vector<BaseGame>> known;
    for (int index = 0; index < games.size(); ++index)
        known.try_emplace(doublesKeyOf(games[index]));
    for (int row = 0; row < draft.before().size(); ++row)
        if (const auto alike = known.find(doublesKeyOf(draft.before()[row])); alike != known.end())
            alike->second.push_back(draft.before()[row]);
    GameTexts knownTexts;
    return games.readTexts([&](const BaseGame& game, std::string_view text) {
        std::vector<BaseGame>& alike = known[doublesKeyOf(game)];
        if (std::ranges::none_of(
                alike, [&](const BaseGame& each) { return isDoubleOf(each, game, text, knownTexts); })) {
            alike.push_back(game);
            draft.add(std::string(text));
        }
        return draft.size() <= maxGamesInBase;
    });
}

QString exportPartPath(const QString& path, int games) {
    const int part = (games - 1) / lidraughtsGamesInFile + 1;
    const QString suffix = QFileInfo(path).suffix();
    const QString stem = suffix.isEmpty() ? path : path.chopped(suffix.size() + 1);
    return part == 1 ? path : stem + '-' + QString::number(part) + path.sliced(stem.size());
}

ExportWriter::ExportWriter(const QString& path, bool forLidraughts, const PdnFileLock* lock)
    : path_(path), isSplit_(forLidraughts && !descriptorNamedBy(path)), first_(path, lock) {}

void ExportWriter::add(std::string_view text, bool isReadable) {
    if (isSplit_ && games_ > 0 && games_ % lidraughtsGamesInFile == 0 && finish())
        part_.emplace(exportPartPath(path_, games_ + 1));
    ++games_;
    if (status_)
        (part_ ? *part_ : first_).add(text, isReadable);
}

Expected<void, PdnFileError> ExportWriter::finish() {
    if (const auto kept = part_ && status_ ? part_->commit(PdnFileWriter::Copy::Always) : QString(); !kept)
        status_ = kept.error();
    part_.reset();
    return status();
}

Expected<void, PdnFileError> exportGames(const QString& path, const GameList& games,
                                         std::optional<PdnDialect> dialect) {
    ExportWriter writer(path, dialect == PdnDialect::Lidraughts);
    const auto read = games.readTexts([&](const BaseGame& game, std::string_view text) {
        const bool isReadable = game.summary().isReadable();
        if (dialect && isReadable)
            writer.add(textIn(*dialect, text), true);
        else
            writer.add(text, isReadable);
        return static_cast<bool>(writer.status());
    });
    const auto written = read ? writer.finish() : read;
    if (const auto committed =
            written ? writer.first().commit(PdnFileWriter::Copy::IfChanged) : written.error();
        !committed)
        return committed.error();
    return {};
}

} // namespace shashki
