#include "exercises/exercise_pdn.h"

#include "game/tree_edits.h"
#include "pdn/other_variants.h"
#include "printed/pdn_reader.h"
#include "wording/line_text.h"

#include <QCoreApplication>
#include <QSet>

#include <map>

namespace shashki {

namespace {

struct ExerciseFileWords {
    Q_DECLARE_TR_FUNCTIONS(ExerciseFileWords)
};

/// Gathers the exercises of one file, each once.
class ExerciseGatherer {
public:
    explicit ExerciseGatherer(int most = maxExercisesInFile) : most_(most) {}

    void add(Exercise exercise) {
        if (ids_.contains(exercise.id))
            return;
        file.isCutShort = std::ssize(file.exercises) == most_;
        if (file.isCutShort)
            return;
        ids_.insert(exercise.id);
        file.exercises.push_back(std::move(exercise));
    }

    void skip(SkippedGame game) {
        if (file.skipped++ == 0)
            file.firstSkipped = std::move(game);
    }

    /// `take` gets each readable game with its number.
    template <typename Take>
    Expected<void, PdnFileError> read(const QString& path, std::optional<Encoding> encoding,
                                      const std::stop_token& stop, const Take& take) {
        auto reader = PdnReader::open(path, {.encoding = encoding, .keepOversizedText = false});
        if (!reader)
            return reader.error();
        while (const std::optional<PdnEntry> entry = reader->next()) {
            if (stop.stop_requested())
                return PdnFileError{PdnFileError::Reason::Cancelled, path};
            if (entry->game)
                take(*entry->game, entry->number);
            else
                skip({SkippedGame::Reason::Unreadable, entry->number, entry->game.error()});
            if (file.isCutShort)
                break;
        }
        if (!reader->status())
            return reader->status().error();
        return {};
    }

    ExerciseFile file;

private:
    int most_;
    QSet<QString> ids_;
};

QString noteOfGame(const GameTree& tree) {
    return QString::fromStdString(tree.notes(NodeId::Root).comment).simplified();
}

Side solverOf(const GameRecord& game) {
    return solverNamedBy(game.tags).value_or(winnerOf(game.result).value_or(game.tree.start().toMove()));
}

/// The game's title, and where it has several lines, the last turns that this one takes off the main road.
QString lineName(const GameRecord& game, NodeId end) {
    constexpr qsizetype mostTurns = 3;

    const GameTree& tree = game.tree;
    QStringList turns;
    bool forks = false;
    for (const NodeId node : tree.pathTo(end)) {
        const NodeId parent = tree.parent(node);
        forks |= tree.children(parent).size() > 1;
        if (tree.next(parent) == node)
            continue;
        const QString lead = QString::fromStdString(tree.notes(node).lead).simplified();
        turns << (!lead.isEmpty() && lead.size() <= longestLineName
                      ? lead
                      : numberedMoves(tree.position(parent), std::array{tree.move(node)}, Notation::Full,
                                      tree.moveNumber(node))
                            .first());
    }
    QStringList parts{titleOfGame(game.tags).text(),
                      turns.last(std::min(turns.size(), mostTurns)).join(", ")};
    if (forks && turns.empty())
        parts << ExerciseFileWords::tr("Main line");
    parts.removeAll(QString());
    return parts.join(": ");
}

/// By the move. All the lines through one share its text.
using Comments = std::map<NodeId, QString>;

Comments commentsOf(const GameTree& tree) {
    Comments comments;
    for (const GameTree::Step& step : tree.readingOrder()) {
        const Notes& notes = tree.notes(step.node);
        if (const QString words = QString::fromStdString(notes.lead + ' ' + notes.comment).simplified();
            !words.isEmpty())
            comments[step.node] = words;
    }
    return comments;
}

Exercise preparedLine(const GameRecord& game, const Comments& comments, NodeId end, Side side) {
    const GameTree& tree = game.tree;
    Exercise exercise = exerciseOf(ExerciseKind::Opening, tree.lineTo(end), side);
    exercise.title = verbatim(lineName(game, end));
    exercise.note = verbatim(noteOfGame(tree));
    exercise.isPrepared = true;
    for (const NodeId node : tree.pathTo(end))
        if (const auto found = comments.find(node); found != comments.end())
            exercise.comments[tree.ply(node)] = found->second;
    return exercise;
}

/// Lines that would have the same name are numbered.
void tellApart(std::vector<Exercise>& lines) {
    BySide<QHash<QString, int>> uses;
    for (Exercise& line : lines)
        if (const int number = ++uses[line.side][line.title.text()]; number > 1 && !line.title.isEmpty())
            line.title = verbatim(line.title.text() + " (" + QString::number(number) + ')');
}

void gatherLines(const GameRecord& game, int number, ExerciseGatherer& gatherer, std::span<const Side> sides,
                 NodeId through = NodeId::Root) {
    const GameTree& tree = game.tree;
    if (std::ranges::any_of(tree.readingOrder(), [&](const GameTree::Step& step) {
            return tree.ply(step.node) > maxExercisePlies;
        })) {
        gatherer.skip({SkippedGame::Reason::TooLong, number});
        return;
    }
    const Comments comments = commentsOf(tree);
    // The main line comes first, though in print it ends after all its variations.
    std::vector<NodeId> waiting{through};
    while (!waiting.empty() && !gatherer.file.isCutShort) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        const std::vector<NodeId> children = tree.children(node);
        if (!children.empty()) {
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
            continue;
        }
        for (const Side side : sides) {
            Exercise exercise = preparedLine(game, comments, node, side);
            if (exercise.isPlayable() && !hasMarkedError(tree, node, side))
                gatherer.add(std::move(exercise));
        }
    }
}

/// A line that only begins another needs no drill of its own.
void dropBeginnings(std::vector<Exercise>& lines) {
    const auto wayTo = [](const Line& line, int ply, std::size_t before) {
        return qHash(static_cast<quint64>(keyOf(line.positionAt(ply))), before * 31 + 1);
    };
    QSet<std::size_t> passed;
    QHash<QString, std::size_t> ends;
    for (const Exercise& each : lines) {
        std::size_t way = wayTo(each.solution, 0, 0);
        for (int ply = 1; ply <= each.solution.plies(); way = wayTo(each.solution, ply++, way))
            passed.insert(way);
        ends[each.id] = way;
    }
    std::erase_if(lines, [&](const Exercise& each) { return passed.contains(ends[each.id]); });
}

/// Where a repertoire gives the learner a choice, each line learns of the other moves.
void linkAlternatives(std::vector<Exercise>& lines) {
    const auto forEachTurn = [&lines](const auto& visit) {
        for (Exercise& each : lines)
            for (int ply = 0; ply < each.solution.plies(); ++ply)
                if (each.solution.positionAt(ply).toMove() == each.side)
                    visit(each, ply, keyOf(each.solution.positionAt(ply)), each.solution.moves()[ply]);
    };
    std::map<Key, std::vector<Move>> choices;
    forEachTurn([&](Exercise& /*line*/, int /*ply*/, Key key, Move move) {
        if (std::ranges::count(choices[key], move) == 0)
            choices[key].push_back(move);
    });
    forEachTurn([&](Exercise& line, int ply, Key key, Move move) {
        for (const Move other : choices[key])
            if (other != move)
                line.alternatives.push_back({ply, other});
    });
}

/// Whether anything but one line of bare moves follows `node`.
bool isAnnotatedAfter(const GameTree& tree, NodeId node) {
    while (const std::optional<NodeId> next = tree.next(node)) {
        if (tree.children(node).size() > 1 || tree.notes(*next) != Notes())
            return true;
        node = *next;
    }
    return false;
}

/// Makes `solution` the main line. What went on from its end is no part of it, but where that was annotated
/// it stays as a variation, which repeats the last move.
void setMainLine(GameTree& tree, const Line& solution) {
    NodeId end = tree.play(NodeId::Root, solution.moves());
    if (end != NodeId::Root && isAnnotatedAfter(tree, end)) {
        const NodeId longer = std::exchange(end, tree.append(tree.parent(end), tree.move(end)));
        tree.setNotes(end, tree.notes(longer));
        tree.setNotes(longer, {});
    }
    tree.makeMainLine(end);
    for (const NodeId further : tree.children(end))
        tree.remove(further);
}

QString describeSkipped(const SkippedGame& game) {
    switch (game.reason) {
    case SkippedGame::Reason::Unreadable: return describe(*game.error);
    case SkippedGame::Reason::NoSolution:
        return ExerciseFileWords::tr("Game %1 has no move to find.").arg(game.number);
    case SkippedGame::Reason::TooLong:
        return ExerciseFileWords::tr("Game %1 has a line longer than the limit of %2 plies.")
            .arg(game.number)
            .arg(maxExercisePlies);
    case SkippedGame::Reason::NoPosition: break;
    }
    return ExerciseFileWords::tr("Game %1 is a whole game, not a position with its solution.")
        .arg(game.number);
}

} // namespace

Bilingual titleOfGame(const Tags& tags) {
    for (const std::string_view name : {"Event", "Opening"})
        if (const QString title = knownValue(tags, name); !title.isEmpty())
            return verbatim(title);
    return verbatim(playersOf(tags));
}

bool isMarkedError(const GameTree& tree, NodeId node, Side side) {
    const Mark mark = tree.notes(node).mark;
    return tree.position(node).toMove() != side && (mark == Mark::Mistake || mark == Mark::Blunder);
}

bool hasMarkedError(const GameTree& tree, NodeId end, Side side) {
    return std::ranges::any_of(tree.pathTo(end),
                               [&](NodeId node) { return isMarkedError(tree, node, side); });
}

Exercise composedExercise(const GameRecord& game) {
    const GameTree& tree = game.tree;
    Exercise exercise = exerciseOf(ExerciseKind::Composed, tree.mainLine(), solverOf(game));
    if (game.result == GameResult::Draw)
        exercise.goal = Goal::Draw;
    else if (game.result == winFor(exercise.side))
        exercise.goal = Goal::Win;
    exercise.title = titleOfGame(game.tags);
    exercise.note = verbatim(noteOfGame(tree));
    return exercise;
}

QString describeOmissions(const ExerciseFile& file) {
    QStringList sentences;
    if (file.firstSkipped)
        sentences << ExerciseFileWords::tr("%n game(s) left out.", nullptr, file.skipped)
                  << describeSkipped(*file.firstSkipped);
    if (file.isCutShort)
        sentences
            << ExerciseFileWords::tr("Reading stopped at the limit of %1 exercises.").arg(maxExercisesInFile);
    return sentences.join(' ');
}

Expected<ExerciseFile, PdnFileError> readExercises(const QString& path, std::optional<Encoding> encoding,
                                                   const std::stop_token& stop) {
    ExerciseGatherer gatherer;
    const auto read = gatherer.read(path, encoding, stop, [&](const GameRecord& game, int number) {
        if (game.tree.start().isStart() && !game.tags.contains(solverTag))
            gatherer.skip({SkippedGame::Reason::NoPosition, number});
        else if (game.tree.ply(game.tree.endOfLine()) > maxExercisePlies)
            gatherer.skip({SkippedGame::Reason::TooLong, number});
        else if (Exercise exercise = composedExercise(game); exercise.isPlayable())
            gatherer.add(std::move(exercise));
        else
            gatherer.skip({SkippedGame::Reason::NoSolution, number});
    });
    if (!read)
        return read.error();
    return std::move(gatherer.file);
}

ExerciseFile repertoireLines(std::span<const GameRecord> games, Side side) {
    ExerciseGatherer gatherer(std::numeric_limits<int>::max());
    for (int index = 0; index < std::ssize(games); ++index)
        gatherLines(games[index], index + 1, gatherer, std::array{side});
    dropBeginnings(gatherer.file.exercises);
    linkAlternatives(gatherer.file.exercises);
    tellApart(gatherer.file.exercises);
    return std::move(gatherer.file);
}

ExerciseFile repertoireLines(const GameRecord& game, NodeId through) {
    ExerciseGatherer gatherer;
    gatherLines(game, 1, gatherer, bothSides, through);
    linkAlternatives(gatherer.file.exercises);
    tellApart(gatherer.file.exercises);
    return std::move(gatherer.file);
}

GameRecord recordOf(const Exercise& exercise, GameRecord game) {
    if (game.tree.start() != exercise.solution.start()) {
        const GameTree old = std::exchange(game.tree, GameTree(exercise.solution));
        game.tree.setNotes(NodeId::Root, old.notes(NodeId::Root));
        if (isAnnotatedAfter(old, NodeId::Root))
            graft(game.tree, NodeId::Root, old);
    }
    if (game.tree.mainLine() != exercise.solution)
        setMainLine(game.tree, exercise.solution);
    if (exercise.title != titleOfGame(game.tags))
        game.tags.set("Event", exercise.title.isEmpty() ? "?" : exercise.title.text().toStdString());
    game.tags.set(solverTag, std::string(playerTag(exercise.side)));
    if (exercise.note.text() != noteOfGame(game.tree))
        game.tree.setComment(NodeId::Root, exercise.note.text().toStdString());
    game.result = GameResult::Unfinished;
    if (exercise.goal)
        game.result = *exercise.goal == Goal::Win ? winFor(exercise.side) : GameResult::Draw;
    return game;
}

std::vector<NodeId> annotatedLinesLost(const Exercise& exercise, const GameTree& old) {
    std::vector<NodeId> lost = illegalMovesFrom(exercise.solution.start(), old);
    std::erase_if(lost, [&](NodeId node) {
        return old.nesting(node) == 0 && old.notes(node) == Notes() && !isAnnotatedAfter(old, node);
    });
    return lost;
}

bool isHomework(const GameRecord& game) {
    return game.tags.contains(solverTag);
}

} // namespace shashki
