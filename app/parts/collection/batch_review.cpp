#include "collection/batch_review.h"

#include "coach/review_notes.h"
#include "pdn/strict_reader.h"

namespace shashki {
namespace {

/// It has no text if the game cannot be read or needs no review.
Expected<Replacements::Game, PdnFileError> reviewedGame(const EngineTask& task, const BaseGame& listed,
                                                        ReviewOptions options, PdnDialect dialect) {
    auto entry = listed.read();
    if (!entry)
        return entry.error();
    if (!entry->game)
        return Replacements::Game();
    GameRecord& game = *entry->game;
    const Line line = game.tree.mainLine();
    if (line.plies() == 0 || (storedEffort(game.tree) >= options.moveTime &&
                              std::ssize(storedReview(game.tree).moves) == line.plies()))
        return Replacements::Game();
    options.drawRules = drawRulesOf(game.tags);
    annotate(game.tree, reviewGame(task.engine, line, options, task.stop), options.moveTime);
    auto text = textForFile(listed.table().path, game, dialect);
    if (!text)
        return text.error();
    return Replacements::Game{listed.link(), *std::move(text)};
}

} // namespace

BatchReview::BatchReview(AppContext& context, GameTabs& tabs)
    : notices_(context.notices), library_(context.library), tabs_(tabs),
      worker_(reviewEngineOptions(context.tables)) {
    connect(&library_, &Library::finishing, this, &BatchReview::write);
}

BatchReview::~BatchReview() {
    write();
}

void BatchReview::start(GameList games, ReviewOptions options) {
    worker_.cancel();
    write();
    games_ = std::move(games);
    options_ = std::move(options);
    done_ = 0;
    resume();
}

void BatchReview::stop() {
    worker_.cancel();
    isRunning_ = false;
    write();
    emit changed();
}

void BatchReview::resume() {
    isRunning_ = total() > 0;
    reviewNext();
}

void BatchReview::reviewNext() {
    if (done_ == total()) {
        write();
        finishIfWritten();
    } else if (isRunning_) {
        const GameList::Entry next = games_.entries[done_];
        worker_.search(
            [base = games_.bases[next.base], row = next.row, options = options_,
             dialect = library_.dialect()](const EngineTask& task) {
                return reviewedGame(task, (*base)[row], options, dialect);
            },
            [this](const Expected<Replacements::Game, PdnFileError>& reviewed) { take(reviewed); });
    }
    emit changed();
}

void BatchReview::take(const Expected<Replacements::Game, PdnFileError>& reviewed) {
    if (!reviewed) {
        write();
        fail(reviewed.error());
        return;
    }
    if (!reviewed->text.empty())
        unwritten_[reviewed->old.path].add(reviewed->old, reviewed->text);
    if (std::ranges::any_of(unwritten_, [](const auto& file) { return file.second.areDue(); }))
        write();
    ++done_;
    reviewNext();
}

void BatchReview::write() {
    for (const auto& [path, games] : std::exchange(unwritten_, {})) {
        // A game that has been edited or deleted meanwhile is left alone.
        const auto edit = [reviewed = games](TableDraft& draft) {
            reviewed.applyTo(draft);
            return Expected<void, PdnFileError>();
        };
        ++writesUnderWay_;
        library_.write(path, edit, this, [this, reviewed = games](const Base::Outcome& written) {
            --writesUnderWay_;
            if (written) {
                takeWritten(reviewed, **written);
                return;
            }
            for (const auto& [old, text] : reviewed.games())
                unwritten_[old.path].add(old, text);
            fail(written.error());
        });
    }
}

void BatchReview::takeWritten(const Replacements& written, const GameTable& games) {
    for (const auto& [old, text] : written.games()) {
        const std::optional<int> tab = tabs_.indexOf(old);
        const std::optional<int> row = tab ? games.rowOf(old.id) : std::nullopt;
        if (!row || games[*row].summary().text != digestOf(text))
            continue;
        // Edits of an earlier text than the reviewed one still have to be asked about when they are saved.
        if (tabs_.contents(*tab).isModified && tabs_.origin(*tab).text != old.text)
            continue;
        if (const auto game = readPdn(text))
            tabs_.follow(*tab, *game, games[*row].link());
    }
    finishIfWritten();
}

void BatchReview::fail(const PdnFileError& error) {
    worker_.cancel();
    isRunning_ = false;
    notices_.postProblem(tr("The review of the games has stopped. %1").arg(describe(error)));
    emit changed();
}

void BatchReview::finishIfWritten() {
    if (total() == 0 || done_ < total() || writesUnderWay_ > 0 || !unwritten_.empty())
        return;
    notices_.post({tr("The review of %Ln game(s) is finished.", nullptr, total())});
    giveUp();
}

} // namespace shashki
