#include "printed/move_runs.h"

#include "printed/prose_words.h"

namespace shashki {
namespace {

using Standing = MoveRun::Standing;

/// More than any clause has that says something of a move.
constexpr std::size_t mostClauseWords = 12;

class RunFinder {
public:
    RunFinder(std::span<const MoveItem> items, std::size_t begin, std::size_t end)
        : items_(items), begin_(begin), end_(end), inBrackets_(end + 1 < items.size()) {}

    std::vector<MoveRun> find() && {
        hasWords_ = !inBrackets_ && std::ranges::any_of(items_.subspan(begin_), &MoveItem::isWord);
        bool inSentence = false;
        for (std::size_t i = begin_; i < end_; i += items_[i].length()) {
            const MoveItem& item = items_[i];
            const bool isComment = item.kind == TokenKind::Comment || item.kind == TokenKind::LineComment;
            inSentence = item.isWord() || (inSentence && item.pause != Pause::Sentence && !isComment);
            if (run_ && endsRun(*run_, i))
                close();
            hasResigned_ = hasResigned_ || (item.isWord() && says(item.text, Saying::Resignation));
            if (!run_ && (item.kind == TokenKind::MoveNumber || item.kind == TokenKind::Move ||
                          item.kind == TokenKind::NullMove))
                run_ = MoveRun{.begin = i, .followsWords = inSentence};
            if (run_)
                extend(*run_, i);
        }
        close();
        return std::move(runs_);
    }

private:
    bool endsRun(const MoveRun& run, std::size_t index) const {
        const MoveItem& item = items_[index];
        if (item.isWord() || run.moves.empty())
            return item.isWord();
        if (item.kind != TokenKind::MoveNumber)
            return item.kind == TokenKind::Move && hasWords_ && item.pause == Pause::Sentence;
        const bool goesBack = run.nextPly > plyOf(item) && (inBrackets_ || run.followsWords);
        return goesBack || (hasWords_ && item.pause != Pause::None);
    }

    void extend(MoveRun& run, std::size_t index) const {
        const MoveItem& item = items_[index];
        run.end = index + item.length();
        if (item.kind == TokenKind::MoveNumber) {
            // In `5. -- f6-g5` the dashes hold White's place.
            run.nextPly = plyOf(item) | (items_[index + 1].kind == TokenKind::NullMove ? 1 : 0);
            run.ply = run.ply.value_or(*run.nextPly - std::ssize(run.moves));
            ++run.numbers;
        } else if (item.kind == TokenKind::Move) {
            run.moves.push_back(index);
            run.nextPly = run.nextPly ? std::optional(*run.nextPly + 1) : std::nullopt;
        }
    }

    void close() {
        if (!run_)
            return;
        MoveRun run = *std::exchange(run_, std::nullopt);
        run.text = extentOf(items_.subspan(run.begin, run.end - run.begin));
        const MoveItem& next = items_[run.end];
        run.precedesWords = next.isWord() && next.pause != Pause::Sentence &&
                            QString::fromUtf8(next.text.substr(0, 4)).front().isLower();
        static const MoveRun none;
        const MoveRun& last = runs_.empty() ? none : runs_.back();
        run.continues = run.ply ? run.ply == last.nextPly : run.followsWords && last.followsWords;
        run.standing = hasWords_ ? standingOf(run, last) : Standing::Apart;
        // A sentence cannot make a move of the game out of the answer to a mere mention.
        if (run.continues && run.standing < Standing::BeginsLine && last.standing <= Standing::Mentioned)
            run.standing = std::min(run.standing, Standing::Mentioned);
        hasGame_ |= run.standing >= Standing::BeginsLine;
        runs_.push_back(std::move(run));
    }

    /// The words since the last comma. Before a line break, only the last can be told to lead up to the run.
    std::string clauseBefore(const MoveRun& run) const {
        if (!run.followsWords)
            return {};
        const std::size_t most =
            items_[run.begin].pause == Pause::Line && !run.precedesWords ? 1 : mostClauseWords;
        std::size_t first = run.begin;
        for (; first > begin_ && items_[first - 1].isWord() && run.begin - first < most; --first)
            if (first < run.begin &&
                (items_[first].pause != Pause::None ||
                 items_[first - 1].after().find_first_of(",;") != std::string_view::npos))
                break;
        return textOf(items_.subspan(first, run.begin - first));
    }

    bool isDismissed(const MoveRun& run) const {
        std::size_t end = run.end;
        while (end < run.end + mostClauseWords && items_[end].isWord())
            ++end;
        const bool endsText = end == end_ || items_[end].pause != Pause::None;
        return run.precedesWords && run.numbers < 2 &&
               says(textOf(items_.subspan(run.end, end - run.end)) + (endsText ? "." : ""),
                    Saying::Dismissal);
    }

    Standing standingOf(const MoveRun& run, const MoveRun& last) const {
        const std::string clause = clauseBefore(run);
        const bool beginsLine = items_[run.begin].pause == Pause::Line;
        if (says(clause, Saying::Rejection) || isDismissed(run) ||
            (run.followsWords && hasResigned_ && !beginsLine))
            return Standing::Rejected;
        // The words before a game's first move are its title.
        const bool mayOpen = !hasGame_ && !run.continues && (run.ply || run.moves.size() > 1 || beginsLine);
        if (!run.followsWords || (mayOpen && (beginsLine || (run.ply && says(clause, Saying::Play)))))
            return run.precedesWords ? Standing::BeginsSentence : Standing::Apart;
        if (mayOpen && run.ply.value_or(0) / 2 == 1)
            return run.precedesWords && run.numbers < 2 ? Standing::EndsSentence : Standing::BeginsSentence;
        if (beginsLine)
            return Standing::BeginsLine;
        if (says(clause, Saying::Play) || (run.end == end_ && items_[end_].text.size() > 1))
            return Standing::Announced;
        const bool isInstead = run.numbers > 1 && last.standing == Standing::Rejected && last.ply == run.ply;
        return (isInstead || mayOpen) && !run.precedesWords ? Standing::EndsSentence : Standing::Mentioned;
    }

    std::span<const MoveItem> items_;
    std::size_t begin_;
    std::size_t end_;
    bool inBrackets_;
    bool hasWords_ = false;
    bool hasGame_ = false;
    bool hasResigned_ = false;
    std::optional<MoveRun> run_;
    std::vector<MoveRun> runs_;
};

/// Tries the runs in their order, each as played and as a remark, and keeps the best few games so far.
class GameChooser {
public:
    GameChooser(std::vector<MoveRun>& runs, std::span<const MoveItem> items, const GameStart& start)
        : runs_(runs), items_(items), start_(start) {}

    Expected<void, PdnError> choose(GameReport& report) {
        constexpr std::size_t mostReadings = 16;
        std::vector<Reading> readings{{start_.fen.position}};
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            for (std::size_t each = 0, count = readings.size(); each < count; ++each)
                if (const std::optional<Reading> longer = withRun(readings[each], index))
                    readings.push_back(*longer);
            std::ranges::stable_sort(readings, std::greater(), &Reading::weight);
            readings.resize(std::min(readings.size(), mostReadings));
        }
        const std::vector<std::size_t> best = runsOf(readings[0]);
        for (const std::size_t index : best)
            runs_[index].isPlayed = true;
        if (readings.size() < 2 || readings[1].weight < readings[0].weight || readings[0].isBroken ||
            readings[1].position == readings[0].position)
            return {};
        const std::vector<std::size_t> other = runsOf(readings[1]);
        const auto [own, rival] = std::ranges::mismatch(best, other);
        if (own == best.end() || rival == other.end())
            return {};
        report.note(TextPart::Role::Doubt, runs_[*rival].text);
        PdnError error = report.fault(PdnError::Reason::TwoReadings, runs_[*own].text);
        error.otherText = shortened(runs_[*rival].text);
        return error;
    }

private:
    struct Reading {
        Position position;
        /// Nothing before the first move.
        std::optional<PrintedPly> due;
        std::int64_t weight = 0;
        /// It has an illegal move, so only its numbers can be followed.
        bool isBroken = false;
        /// Its last step, counted from 1.
        std::size_t step = 0;
    };

    struct Step {
        std::size_t run;
        std::size_t before;
    };

    std::vector<std::size_t> runsOf(const Reading& reading) const {
        std::vector<std::size_t> indices;
        for (std::size_t step = reading.step; step > 0; step = steps_[step - 1].before)
            indices.push_back(steps_[step - 1].run);
        std::ranges::reverse(indices);
        return indices;
    }

    void play(Reading& reading, const MoveRun& run) const {
        if (!reading.due)
            reading.position = start_.positionBefore(run, items_);
        const auto blacksTurn = [&] { return reading.position.toMove() == Side::Black ? 1 : 0; };
        const PrintedPly due =
            run.nextPly.value_or(reading.due.value_or(2 + blacksTurn()) + std::ssize(run.moves));
        for (std::size_t i = 0; i < run.moves.size() && !reading.isBroken; ++i) {
            const auto move = start_.read(reading.position, items_[run.moves[i]].text);
            reading.isBroken = !move;
            reading.position = move ? reading.position.after(*move) : reading.position;
        }
        reading.due = due + (!reading.isBroken && due % 2 != blacksTurn() ? 1 : 0);
    }

    static int slipDivisor(bool fits, bool isBroken) { return (fits ? 1 : 3) * (isBroken ? 4 : 1); }

    std::optional<Reading> withRun(const Reading& before, std::size_t index) {
        const MoveRun& run = runs_[index];
        const bool fits = before.due ? run.fits(*before.due) : !start_.opensGame || run.ply.value_or(2) < 4;
        const bool leavesRemark =
            run.continues && (before.step == 0 || steps_[before.step - 1].run + 1 < index);
        if (run.isChosen == false || (!fits && (run.standing < Standing::BeginsLine || leavesRemark)))
            return std::nullopt;
        Reading reading = before;
        play(reading, run);
        // What the game gains. One ply that stands apart outweighs mentions on the way to it, and two a
        // denial.
        constexpr std::array<std::int64_t, 7> weights{-1500, -2, 6, 20, 30, 300, 1000};
        const bool isInSentence = run.standing < Standing::BeginsLine;
        std::int64_t weight = weights[static_cast<std::size_t>(run.standing)];
        weight *= isInSentence ? 1 : std::max<std::int64_t>(1, std::ssize(run.moves));
        // A slip in a number or a move that stands apart has to be reported. Elsewhere it marks a remark.
        const bool isInRemark =
            leavesRemark && run.followsWords && (isInSentence || run.precedesWords || reading.isBroken);
        if (isInRemark || (!fits && before.due > run.ply) || (reading.isBroken && isInSentence))
            weight = std::min<std::int64_t>(weight, 0) - (reading.isBroken && !fits ? 1'000'000 : 4);
        else
            weight /= slipDivisor(fits, reading.isBroken);
        const bool isQueried = !run.moves.empty() && items_[run.moves[0] + 1].text.starts_with('?');
        reading.weight += (run.isChosen && fits ? 1'000'000'000 : weight) - std::int64_t{isQueried};
        steps_.push_back({index, before.step});
        reading.step = steps_.size();
        return reading;
    }

    std::vector<MoveRun>& runs_;
    std::span<const MoveItem> items_;
    const GameStart& start_;
    std::vector<Step> steps_;
};

} // namespace

std::vector<MoveRun> findRuns(std::span<const MoveItem> items, std::size_t begin, std::size_t end) {
    return RunFinder(items, begin, end).find();
}

Expected<Move, MoveError> GameStart::read(const Position& position, std::string_view move) const {
    auto asWritten = parseMove(position, move, numbering);
    if (asWritten)
        return asWritten;
    const auto mended = parseMove(position, unscanned(move), numbering);
    return mended ? mended : asWritten;
}

Position GameStart::positionBefore(const MoveRun& first, std::span<const MoveItem> items) const {
    if (fen.isSideKnown || first.moves.empty())
        return fen.position;
    const std::string_view move = items[first.moves[0]].text;
    const Position other = fen.position.passed();
    if (first.ply.value_or(0) % 2 == 1)
        return other.toMove() == Side::Black ? other : fen.position;
    return !read(fen.position, move) && read(other, move) ? other : fen.position;
}

Expected<void, PdnError> chooseGame(std::vector<MoveRun>& runs, std::span<const MoveItem> items,
                                    const GameStart& start, GameReport& report) {
    // Nearly every game of a large file is one run, which need not be played twice.
    if (runs.size() != 1 || runs[0].standing != Standing::Apart)
        return GameChooser(runs, items, start).choose(report);
    runs[0].isPlayed = runs[0].isChosen.value_or(true);
    return {};
}

} // namespace shashki
