#include "lines/move_marks.h"

#include "kept/analysis_store.h"
#include "lines/engine_panel.h"
#include "place/app_context.h"
#include "preparation/repertoire.h"
#include "proof/prover.h"
#include "rules/move_generator.h"
#include "widgets/language.h"
#include "wording/wording.h"

#include <QEvent>

namespace shashki {

namespace {

std::vector<ResultBounds> provenMoves(const Position& position, const Tables* tables, AnalysisStore& store) {
    std::vector<ResultBounds> proven;
    for (const Move move : legalMoves(position)) {
        const std::optional<ResultBounds> known = knownBounds(position.after(move), tables);
        const ResultBounds next = known ? *known : store.proofOf(position.after(move));
        proven.push_back({reversed(next.atMost), reversed(next.atLeast), move});
    }
    return proven;
}

/// A proof leaves the move counts aside, so it promises a win only in theory.
QString boundsText(const ResultBounds& bounds) {
    if (!bounds.isExact())
        return bounds.atLeast == TableResult::Draw ? MoveMarks::tr("at least a draw")
                                                   : MoveMarks::tr("at most a draw");
    if (bounds.atLeast == TableResult::Draw)
        return MoveMarks::tr("draws");
    return bounds.atLeast == TableResult::Win ? MoveMarks::tr("wins in theory")
                                              : MoveMarks::tr("loses in theory");
}

} // namespace

MoveMarks::MoveMarks(AppContext& context, MoveTable& table, const BoardWidget& board,
                     const EnginePanel& engine)
    : QObject(&table), context_(context), table_(table), board_(board), engine_(engine),
      worker_({.hashMegabytes = 4, .tables = context.tables}) {
    delay_.setSingleShot(true);
    delay_.setInterval(Milliseconds(250));
    table.installEventFilter(this);
    connect(&delay_, &QTimer::timeout, this, &MoveMarks::search);
    connect(&context.repertoires, &Repertoires::changed, this, &MoveMarks::refresh);
    connect(&board, &BoardWidget::lookChanged, this, &MoveMarks::refresh);
    connect(&engine, &EnginePanel::marksChanged, this, &MoveMarks::refresh);
}

void MoveMarks::show(const Position& position, std::vector<MoveTable::Row> rows, bool addsSoundMoves) {
    addsSoundMoves_ = addsSoundMoves;
    if (std::exchange(position_, position) != position) {
        worker_.cancel();
        found_.clear();
        proven_.clear();
        table_.setRows({});
        isSearched_ = false;
        delay_.start();
    }
    given_ = std::move(rows);
    refresh();
}

MoveTable::Row MoveMarks::rowFor(Move move, std::optional<Score> score) const {
    return MoveTable::rowOf(position_, {move, score}, context_.shelf.books(),
                            context_.settings.get(notationSetting));
}

void MoveMarks::markRepertoire(std::vector<MoveTable::Row>& rows) const {
    using enum MoveTable::Preparation;
    // A reply is likely if the book finds it sound, or one game in so many has it.
    constexpr int rarestLikely = 20;
    const Side side = board_.nearSide();
    const std::shared_ptr<const Repertoire> repertoire = context_.repertoires.of(side);
    for (const Move move : repertoire->moves(position_))
        if (std::ranges::count(rows, move, &MoveTable::Row::move) == 0)
            rows.push_back(rowFor(move, std::nullopt));
    int games = 0;
    for (const MoveTable::Row& row : rows)
        games += row.tally.games;

    for (MoveTable::Row& row : rows) {
        const Position next = position_.after(row.move);
        const bool isLikely = (row.tally.games > 0 && row.tally.games * rarestLikely >= games) ||
                              (!row.score.isEmpty() && !row.isDoubtful) ||
                              repertoire->has(position_, row.move);
        if (position_.toMove() == side)
            row.preparation = repertoire->contains(next) ? Mine : None;
        else if (!repertoire->moves(next).empty())
            row.preparation = Answered;
        else if (isLikely && repertoire->contains(position_))
            row.preparation = Unanswered;
    }
}

bool MoveMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show)
        delay_.start();
    return false;
}

void MoveMarks::search() {
    if (!table_.isVisible() || std::exchange(isSearched_, true))
        return;
    const auto job = [this, line = Line(position_), store = context_.analysis](const EngineTask& task) {
        task.post([this, proven = provenMoves(line.position(), task.engine.options().tables.get(), *store)] {
            proven_ = proven;
            refresh();
        });
        weighSoundMoves(task.engine, line, task.stop, [&](const PracticalMove& found) {
            task.post([this, found] {
                found_.push_back(found);
                refresh();
            });
        });
        return true;
    };
    worker_.search(job, [](bool /*isDone*/) {});
}

ResultBounds MoveMarks::boundsOf(Move move) const {
    const auto kept = std::ranges::find(proven_, move, &ResultBounds::move);
    ResultBounds bounds = kept == proven_.end() ? ResultBounds() : *kept;
    if (const LiveProof& proof = engine_.proof(); proof.position() == position_) {
        bounds.atMost = std::min(bounds.atMost, proof.bounds().atMost);
        if (proof.bounds().move == move || countMoves(position_) == 1)
            bounds.atLeast = std::max(bounds.atLeast, proof.bounds().atLeast);
    }
    return bounds;
}

void MoveMarks::markProven(MoveTable::Row& row) const {
    ResultBounds bounds = boundsOf(row.move);
    // The running engine has gone deeper than the row's search, and knows the game's move counts.
    const Evaluation& live = engine_.analysis().evaluation();
    for (const ScoredLine& line : live.search.lines) {
        if (live.position != position_ || line.moves.front() != row.move)
            continue;
        if (line.score.isDecisive() || line.inTheory)
            row.value = line.score;
        if (line.score == Score::draw() && live.fromTables)
            bounds = {TableResult::Draw, TableResult::Draw};
    }
    if (const Score score = row.value.value_or(Score()); score.isDecisive()) {
        bounds.atLeast = bounds.atMost = score > Score::draw() ? TableResult::Win : TableResult::Loss;
        row.score = briefScoreText(score, position_.toMove());
    } else if (bounds.isEmpty()) {
        row.score = row.value ? briefScoreText(score, position_.toMove()) : QString();
        return;
    } else {
        row.score = boundsText(bounds);
    }
    row.chancesText = tr("Proven");
    row.isDoubtful = bounds.atLeast != TableResult::Win && row.isDoubtful;
    if (row.difficulty && bounds.atLeast == TableResult::Win && row.value.value_or(Score()).isDecisive())
        row.difficulty->holding = 0;
    else if (row.difficulty && (row.difficulty->holding == 0 || bounds.atLeast == TableResult::Win ||
                                bounds.atMost == TableResult::Loss))
        row.difficulty.reset();
}

void MoveMarks::refresh() {
    std::vector<MoveTable::Row> rows = given_;
    markRepertoire(rows);
    const auto rowWith = [&](Move move, std::optional<Score> score) -> MoveTable::Row* {
        if (const auto listed = std::ranges::find(rows, move, &MoveTable::Row::move); listed != rows.end())
            return &*listed;
        if (!addsSoundMoves_)
            return nullptr;
        rows.emplace_back(rowFor(move, score)).isEngines = true;
        return &rows.back();
    };
    for (const auto& [line, replies, onlyMoves] : found_) {
        MoveTable::Row* row = rowWith(line.moves.front(), line.score);
        // A single reply that holds is the first of the only moves.
        if (row && !row->isDoubtful)
            row->difficulty = {replies.legal, replies.holding,
                               onlyMoves - int{replies.holding == 1 && replies.legal > 1}};
    }
    if (const LiveProof& proof = engine_.proof(); proof.position() == position_ && proof.bounds().move)
        rowWith(*proof.bounds().move, std::nullopt);
    for (MoveTable::Row& row : rows)
        markProven(row);
    table_.setRows(std::move(rows));
}

} // namespace shashki
