#include "library/repertoires.h"

#include "bases/pdn_file_writer.h"
#include "bases/table_draft.h"
#include "exercises/exercise_pdn.h"
#include "preparation/repertoire_edits.h"
#include "printed/game_parser.h"
#include "storage/user_folders.h"

#include <QFileInfo>
#include <QPointer>

namespace shashki {
namespace {

struct ReadGames {
    std::vector<GameRecord> games;
    /// Of each game in its file.
    std::vector<int> rows;
    /// Only its omissions count.
    ExerciseFile unreadable;
    int lines = 0;

    void add(GameRecord game, int row) {
        lines += countLines(game.tree);
        games.push_back(std::move(game));
        rows.push_back(row);
    }

    void skip(const PdnEntry& entry) {
        if (unreadable.skipped++ == 0)
            unreadable.firstSkipped = {SkippedGame::Reason::Unreadable, entry.number, entry.game.error()};
    }
};

Expected<ReadGames, PdnFileError> readStored(const GameTable& table) {
    ReadGames read;
    GameTexts texts;
    for (int row = 0; row < table.size(); ++row) {
        const auto text = texts.of(table[row]);
        if (!text)
            return text.error();
        if (auto game = parseGame(*text))
            read.add(*std::move(game), row);
        else if (const auto entry = table[row].read(); entry && !entry->game)
            read.skip(*entry);
    }
    return read;
}

/// Stops just past the limit. A game with no name takes that of its file.
Expected<ReadGames, PdnFileError> readOffered(const QString& path, std::optional<Encoding> encoding) {
    auto reader = PdnReader::open(path, {.encoding = encoding, .keepOversizedText = false});
    if (!reader)
        return reader.error();
    ReadGames read;
    for (auto entry = reader->next(); entry && read.lines <= maxRepertoireLines; entry = reader->next()) {
        if (!entry->game) {
            read.skip(*entry);
            continue;
        }
        if (titleOfGame(entry->game->tags).isEmpty())
            entry->game->tags.set("Event", QFileInfo(path).completeBaseName().toStdString());
        read.add(*std::move(entry->game), entry->number - 1);
    }
    if (!reader->status())
        return reader->status().error();
    return read;
}

/// A repertoire has one move of its own where the other side has many.
std::vector<Side> likelySides(std::span<const GameRecord> games) {
    constexpr int clearLead = 3;
    const Repertoire moves(Side::White, games);
    for (const Side side : bothSides)
        if (moves.forks(opponent(side)) >= clearLead * (moves.forks(side) + 1))
            return {side};
    return {bothSides.begin(), bothSides.end()};
}

/// Rewrites only the games that `edit` changes. False, with nothing done, if they would be too many.
Expected<bool, PdnFileError> applyEdit(TableDraft& draft, const Repertoires::Edit& edit, PdnDialect dialect) {
    const auto before = readStored(draft.before());
    if (!before)
        return before.error();
    std::vector<GameRecord> games = before->games;
    edit(games);
    int lines = 0;
    for (const GameRecord& game : games)
        lines += countLines(game.tree);
    if (lines > std::max(maxRepertoireLines, before->lines))
        return false;

    std::vector<GameId> emptied;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const bool isNew = index >= before->games.size();
        if (!isNew && games[index] == before->games[index])
            continue;
        const auto text = textForFile(draft.before().path, games[index], dialect);
        if (!text)
            return text.error();
        if (isNew)
            draft.add(*text);
        else if (games[index].tree.next(NodeId::Root))
            draft.replace(before->rows[index], *text);
        else
            emptied.push_back(draft.before()[before->rows[index]].row().id);
    }
    if (!emptied.empty())
        draft.remove(emptied);
    return true;
}

} // namespace

struct Repertoires::Contents {
    Repertoire moves;
    ExerciseFile drills;
    ExerciseFile unreadable;
};

Repertoires::Repertoires(Notices& notices, const Profiles& profiles, Library& library)
    : notices_(notices), profiles_(profiles), library_(library) {
    const auto empty = [this] {
        for (const Side side : bothSides)
            contents_[side] = std::make_shared<Contents>(Contents{Repertoire(side)});
    };
    empty();
    connect(&profiles, &Profiles::switched, this, [this, empty] {
        empty();
        emit changed();
        reload();
    });
    connect(&library, &Library::gamesChanged, this,
            [this](const SharedGames& /*before*/, const SharedGames& games) {
                for (const Side side : bothSides)
                    if (games->path == path(side))
                        take(side, games);
            });
}

std::shared_ptr<const Repertoire> Repertoires::of(Side side) const {
    return {contents_[side], &contents_[side]->moves};
}

const std::vector<Exercise>& Repertoires::lines(Side side) const {
    return contents_[side]->drills.exercises;
}

QString Repertoires::path(Side side) const {
    return QString("%1/repertoires/%2/%3.pdn")
        .arg(dataFolder(), profiles_.current().id, QLatin1String(playerTag(side).data()));
}

void Repertoires::refresh() {
    for (const Side side : bothSides) {
        if (!QFileInfo::exists(path(side)))
            continue;
        library_.read(path(side), this, [this, side](const Base::Outcome& games) {
            if (games)
                take(side, *games);
            else
                notices_.postProblem(describe(games.error()));
        });
    }
}

void Repertoires::reload() {
    taken_ = {};
    refresh();
}

void Repertoires::take(Side side, const SharedGames& games, const Then& then) {
    using Read = Expected<std::shared_ptr<const Contents>, PdnFileError>;
    const bool isNews = games->path == path(side) && std::exchange(taken_[side], games->file) != games->file;
    const auto read = [side, games, isNews](const Task& /*task*/) -> Read {
        if (!isNews)
            return std::shared_ptr<const Contents>();
        const auto stored = readStored(*games);
        if (!stored)
            return stored.error();
        return std::make_shared<const Contents>(Contents{
            Repertoire(side, stored->games), repertoireLines(stored->games, side), stored->unreadable});
    };
    worker_.queue(read, [this, side, file = games->path, then](const Read& contents) {
        if (!contents) {
            taken_[side].reset();
            notices_.postProblem(describe(contents.error()));
            return;
        }
        if (*contents && file == path(side)) {
            contents_[side] = *contents;
            for (const ExerciseFile* part : {&(*contents)->unreadable, &(*contents)->drills})
                if (part->skipped > 0)
                    notices_.postProblem(
                        tr("Your repertoire %1: %2").arg(forSide(side), describeOmissions(*part)));
            emit changed();
        }
        if (then)
            then();
    });
}

void Repertoires::edit(Side side, const Edit& edit, QObject* owner, const Then& then) {
    const auto fits = std::make_shared<bool>();
    const auto change = [edit, fits,
                         dialect = library_.dialect()](TableDraft& draft) -> Expected<void, PdnFileError> {
        const auto applied = applyEdit(draft, edit, dialect);
        if (!applied)
            return applied.error();
        *fits = *applied;
        return {};
    };
    library_.write(path(side), change, this, [=, this, owner = QPointer(owner)](const Base::Outcome& games) {
        if (games && *fits) {
            take(side, *games, [owner, then] {
                if (owner && then)
                    then();
            });
            return;
        }
        notices_.postProblem(
            tr("Your repertoire is unchanged. %1")
                .arg(games
                         ? tr("It would pass the limit of %L1 lines for one colour.").arg(maxRepertoireLines)
                         : describe(games.error())));
    });
}

void Repertoires::addFile(const QString& path, std::optional<Side> side, QObject* owner,
                          const Library::Answer<void>& onEnd) {
    using Offered = std::pair<Expected<ReadGames, PdnFileError>, std::vector<Side>>;
    const auto read = [path, side, encoding = library_.chosenEncoding(path)](const Task& /*task*/) {
        Offered offered{readOffered(path, encoding), {}};
        if (offered.first)
            offered.second = side ? std::vector{*side} : likelySides(offered.first->games);
        return offered;
    };
    const auto end = [owner = QPointer(owner), onEnd](const Expected<void, PdnFileError>& how) {
        if (owner)
            onEnd(how);
    };
    worker_.queue(read, [this, end, name = QFileInfo(path).fileName(),
                         player = profiles_.current().id](Offered offered) {
        auto [file, sides] = std::move(offered);
        if (player != profiles_.current().id)
            return;
        if (!file) {
            end(file.error());
            return;
        }
        const QString omissions = describeOmissions(file->unreadable);
        if (file->lines == 0) {
            notices_.postProblem((tr("%1 has nothing to train.").arg(name) + ' ' + omissions).trimmed());
            return;
        }
        if (!omissions.isEmpty())
            notices_.postProblem(name + ": " + omissions);
        const auto games = std::make_shared<const std::vector<GameRecord>>(std::move(file->games));
        const auto left = std::make_shared<std::size_t>(sides.size());
        for (const Side each : sides)
            addRead(name, each, games, [end, left] {
                if (--*left == 0)
                    end({});
            });
    });
}

void Repertoires::addRead(const QString& name, Side side,
                          const std::shared_ptr<const std::vector<GameRecord>>& games, const Then& then) {
    const auto tell = [=, this] {
        notices_.post({tr("The lines of %1 are now in your repertoire %2.").arg(name, forSide(side))});
        then();
    };
    edit(
        side, [games](std::vector<GameRecord>& all) { addGames(all, *games); }, this, tell);
}

QString forSide(Side side) {
    return side == Side::White ? Repertoires::tr("for White") : Repertoires::tr("for Black");
}

} // namespace shashki
