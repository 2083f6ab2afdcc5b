// The Library's queue of writes.

#include "bases/copying.h"
#include "library/library.h"
#include "pdn/strict_reader.h"
#include "state/captures_setting.h"

#include <QPointer>

namespace shashki {
namespace {

Expected<Library::Saving, PdnFileError> saveInto(Base& base, const BaseOptions& options, const GameLink& link,
                                                 const std::string& text) {
    using Outcome = Library::Saving::Outcome;
    Outcome outcome = Outcome::Saved;
    GameId id = GameId::None;
    const auto edit = [&](TableDraft& draft) -> Expected<void, PdnFileError> {
        if (!link.hasGame()) {
            // It is there already if the program was killed right after this very save.
            const GameLink same{.text = digestOf(text), .twinsBefore = link.twinsBefore};
            if (const std::optional<int> row = draft.before().rowOf(same))
                id = draft.before()[*row].row().id;
            else
                draft.add(text);
            return {};
        }
        const std::optional<int> row = draft.before().rowOf(link);
        if (!row) {
            outcome = Outcome::GameGone;
            return {};
        }
        const BaseGame old = draft.before()[*row];
        id = old.row().id;
        // It has the new text already if the program was killed right after this very save.
        const bool isAsKnown = old.summary().text == link.text || old.summary().text == digestOf(text);
        outcome = isAsKnown ? Outcome::Saved : Outcome::GameChanged;
        if (isAsKnown)
            draft.replace(*row, text);
        return {};
    };
    const Base::Outcome games = base.write(edit, options);
    if (!games)
        return games.error();
    if (outcome == Outcome::GameGone || (*games)->size() == 0)
        return Library::Saving{Outcome::GameGone, {link.path}};
    return Library::Saving{outcome, (**games)[(*games)->rowOf(id).value_or((*games)->size() - 1)].link()};
}

} // namespace

PdnDialect Library::dialect() const {
    return settings_.get(capturesSetting);
}

/// `job` is called with the file's base and the options for it.
template <typename Value, typename Job>
void Library::queue(const QString& path, Job job, QObject* owner, const Answer<Value>& onDone) {
    writes_.queue([base = baseFor(path), job = std::move(job),
                   makeOptions = optionsFor(path, openBase(path) != nullptr)](
                      const Task& /*task*/) { return job(*base, makeOptions()); },
                  [this, path, owner = QPointer(owner), onDone](const Expected<Value, PdnFileError>& result) {
                      takeGames(path);
                      tidying_.start();
                      if (owner)
                          onDone(result);
                  });
}

void Library::read(const QString& path, QObject* owner, const Answer<SharedGames>& onDone) {
    queue(
        path, [](Base& base, const BaseOptions& options) { return base.read(options); }, owner, onDone);
}

void Library::write(const QString& path, const Base::Edit& edit, QObject* owner,
                    const Answer<SharedGames>& onDone) {
    const auto job = [edit](Base& base, const BaseOptions& options) { return base.write(edit, options); };
    queue<SharedGames>(path, job, owner, [this, path, onDone](const Base::Outcome& games) {
        if (!games && !failedFiles_.contains(path))
            failedFiles_ << path;
        onDone(games);
    });
}

void Library::save(const GameLink& link, const GameRecord& game, QObject* owner,
                   const Answer<Saving>& onDone) {
    const auto job = [link, game, dialect = dialect()](Base& base, const BaseOptions& options) {
        const auto text = textForFile(link.path, game, dialect);
        return text ? saveInto(base, options, link, *text) : text.error();
    };
    queue(link.path, job, owner, onDone);
}

void Library::exportTo(const QString& path, const GameList& games, PdnDialect dialect, QObject* owner,
                       const Answer<void>& onDone) {
    const auto job = [games, dialect](Base& base, const BaseOptions& /*options*/) {
        return exportGames(base.path(), games,
                           dialect == PdnDialect::Standard ? std::nullopt : std::optional(dialect));
    };
    queue(path, job, owner, onDone);
}

GameLink Library::giveId(const QString& path, GameRecord& game) const {
    const GameId id = addIdTag(game.tags);
    // What is filed has been stored as text in between.
    const auto stored = readPdn(writePdn(game));
    const auto text = textForFile(path, stored ? *stored : game, dialect());
    return {path, id, digestOf(text ? *text : std::string())};
}

void Library::addOnce(const QString& path, const GameRecord& game, const Answer<void>& onDone) {
    writes_.queue([path, game, dialect = dialect()](
                      const Task& /*task*/) { return appendGame(path, game, IfPresent::Skip, dialect); },
                  [this, path, onDone](const Expected<void, PdnFileError>& added) {
                      if (added)
                          outdate(path);
                      onDone(added);
                  });
}

QStringList Library::finish() {
    failedFiles_.clear();
    emit finishing();
    writes_.finish();
    return failedFiles_;
}

} // namespace shashki
