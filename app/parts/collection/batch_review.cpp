#include "collection/batch_review.h"

#include "coach/review_notes.h"
#include "pdn/strict_reader.h"

namespace shashki {
namespace {

Expected<BatchReview::Reviewed, PdnFileError> reviewedGame(const EngineTask& task, const BaseGame& listed,
                                                           ReviewOptions options, PdnDialect dialect) {
    auto entry = listed.read();
    if (!entry)
        return entry.error();
    if (!entry->game)
        return BatchReview::Reviewed();
    GameRecord& game = *entry->game;
    const Line line = game.tree.mainLine();
    if (const Review old = storedReview(game.tree);
        line.plies() == 0 ||
        (storedEffort(game.tree) >= options.moveTime && std::ssize(old.moves) == line.plies()))
        return BatchReview::Reviewed{old};
    options.drawRules = drawRulesOf(game.tags);
    const Review review = reviewGame(task.engine, line, options, task.stop);
    annotate(game.tree, review, options.moveTime);
    auto text = textForFile(listed.table().path, game, dialect);
    if (!text)
        return text.error();
    return BatchReview::Reviewed{review, {listed.link(), *std::move(text)}};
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
    tally_ = {};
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
            [this](const Expected<Reviewed, PdnFileError>& reviewed) { take(reviewed); });
    }
    emit changed();
}

void BatchReview::take(const Expected<Reviewed, PdnFileError>& reviewed) {
    if (!reviewed) {
        write();
        fail(reviewed.error());
        return;
    }
    if (const Replacements::Game& game = reviewed->game; !game.text.empty())
        unwritten_[game.old.path].add(game.old, game.text);
    for (const Side side : bothSides)
        if (!reviewed->review.moves.empty())
            tally_.add(reviewed->review, side);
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
    QString summary = tr("The review of %Ln game(s) is finished.", nullptr, total());
    if (tally_.games > 0)
        summary += ' ' + tr("Mean accuracy: %1%. Blunders: %L2, mistakes: %L3, inaccuracies: %L4.")
                             .arg(qRound(tally_.accuracy()))
                             .arg(tally_.blunders)
                             .arg(tally_.mistakes)
                             .arg(tally_.inaccuracies);
    notices_.post({summary});
    giveUp();
}

} // namespace shashki
