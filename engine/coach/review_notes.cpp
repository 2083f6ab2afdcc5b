#include "coach/review_notes.h"

#include "coach/explanation.h"
#include "coach/tactic.h"
#include "game/exchange.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QRegularExpression>

namespace shashki {
namespace {

/// The words of the command `[%name ...]`, if the node has it.
std::optional<QStringList> commandAt(const GameTree& tree, NodeId node, const std::string& name) {
    const std::string head = "[%" + name + ' ';
    for (const std::string& command : tree.notes(node).commands)
        if (command.starts_with(head))
            return QString::fromStdString(command.substr(head.size())).chopped(1).split(' ');
    return std::nullopt;
}

/// With no words, takes the command away.
void setCommand(GameTree& tree, NodeId node, const std::string& name, const QStringList& words = {}) {
    const std::string head = "[%" + name + ' ';
    Notes notes = tree.notes(node);
    std::erase_if(notes.commands, [&](const std::string& command) { return command.starts_with(head); });
    if (!words.empty())
        notes.commands.push_back(head + words.join(' ').toStdString() + ']');
    if (notes != tree.notes(node))
        tree.setNotes(node, std::move(notes));
}

QStringList fingerprintOf(const std::string& text) {
    return {QString::number(text.size()), QString::number(qChecksum(QByteArrayView(text)), 16)};
}

/// The note goes before the user's words, and is known again by its fingerprint.
void addNote(GameTree& tree, NodeId node, const QString& note) {
    const std::string text = note.toStdString();
    const std::string& own = tree.notes(node).comment;
    tree.setComment(node, own.empty() ? text : text + "\n\n" + own);
    setCommand(tree, node, "review_note", fingerprintOf(text));
}

void removeNote(GameTree& tree, NodeId node) {
    const QStringList fingerprint = commandAt(tree, node, "review_note").value_or(QStringList());
    const std::string comment = tree.notes(node).comment;
    if (const std::string note = comment.substr(0, fingerprint.value(0).toUInt());
        fingerprintOf(note) == fingerprint)
        tree.setComment(node, QString::fromStdString(comment.substr(note.size())).trimmed().toStdString());
    setCommand(tree, node, "review_note");
}

void removeMark(GameTree& tree, NodeId node) {
    if (commandAt(tree, node, "review_mark") ==
        QStringList{QString::number(static_cast<int>(tree.notes(node).mark))})
        tree.setMark(node, Mark::None);
    setCommand(tree, node, "review_mark");
}

/// How many plies the line from `first` has; nothing if it forks, or has notes before its last move's
/// comment.
std::optional<int> plainLength(const GameTree& tree, NodeId first) {
    const NodeId end = tree.endOfLine(first);
    for (NodeId node = first; node != end; node = *tree.next(node))
        if (tree.notes(node) != Notes() || tree.children(node).size() > 1)
            return std::nullopt;
    if (tree.notes(end) != Notes{.comment = tree.notes(end).comment})
        return std::nullopt;
    return tree.ply(end) - tree.ply(first) + 1;
}

void removeLine(GameTree& tree, NodeId node) {
    const std::optional<QStringList> length = commandAt(tree, node, "review_line");
    if (!length)
        return;
    setCommand(tree, node, "review_line");
    if (tree.next(tree.parent(node)) != node && plainLength(tree, node) == length->front().toInt() &&
        tree.notes(tree.endOfLine(node)).comment.empty())
        tree.remove(node);
}

/// Release 0.1.0 left no commands, so its notes are known by their form: "Blunder: -1.10".
void removeFirstReleaseNotes(GameTree& tree, NodeId node) {
    static const QString score =
        R"((?:[-+]?\d+\.\d\d|(?:White|Black) wins(?: in \d+)?|(?:Белые|Чёрные) выигрывают(?: в \d+ ход\w*)?))";
    static const QRegularExpression note(
        "^(?:(Inaccuracy|Неточность)|(Mistake|Ошибка)|(Blunder|Грубая ошибка)): " + score + '$',
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression lineEnd('^' + score + '$',
                                            QRegularExpression::UseUnicodePropertiesOption);
    const auto commentAt = [&](NodeId each) { return QString::fromStdString(tree.notes(each).comment); };
    const QRegularExpressionMatch found = note.match(commentAt(node));
    if (!found.hasMatch())
        return;
    tree.setComment(node, {});
    if (tree.notes(node).mark ==
        std::array{Mark::Dubious, Mark::Mistake, Mark::Blunder}[found.lastCapturedIndex() - 1])
        tree.setMark(node, Mark::None);
    for (const NodeId other : tree.children(tree.parent(node)))
        if (other != node && plainLength(tree, other) &&
            lineEnd.match(commentAt(tree.endOfLine(other))).hasMatch())
            tree.remove(other);
}

/// So that it can be told again in any language, without a search.
QStringList causeWords(const ReviewedMove& reviewed) {
    const Cause* cause = reviewed.cause.get();
    if (!cause)
        return {"none"};
    const auto textOf = [](const std::optional<Line>& line) {
        return line ? lineText(line->start(), line->moves()) : QString();
    };
    QStringList parts{QString("%1 %2 %3 %4 %5 %6")
                          .arg(cause->attacker() == reviewed.mover ? "missed" : "allowed",
                               causeKey(cause->kind), cause->isForced ? "forced" : "likely")
                          .arg(cause->onset)
                          .arg(cause->crisis)
                          .arg(cause->concession),
                      squareNames(cause->men).join(' '),
                      squareNames(cause->posts).join(' '),
                      textOf(cause->line),
                      textOf(cause->threat),
                      textOf(cause->escape),
                      textOf(cause->barred)};
    std::ranges::transform(cause->tries, std::back_inserter(parts), textOf);
    return parts.join(" / ").split(' ', Qt::SkipEmptyParts);
}

/// Null for whatever cannot be told.
std::shared_ptr<const Cause> causeIn(const QStringList& words, const Position& before, Move move) {
    const QStringList parts = words.join(' ').split('/');
    const auto lineIn = [&](const Position& start, qsizetype part) -> std::optional<Line> {
        const auto line = parseLine(start, parts.value(part));
        return line && line->plies() > 0 ? std::optional(*line) : std::nullopt;
    };
    const std::optional<Cause::Kind> kind = causeFromKey(words.value(1));
    const Position start = words.value(0) == u"missed" ? before : before.after(move);
    const Line line = lineIn(start, 3).value_or(Line(start));
    const std::array plies{words.value(3).toInt(), words.value(4).toInt(), words.value(5).toInt()};
    if (!kind || std::ranges::min(plies) < 0 || std::ranges::max(plies) > line.plies() ||
        (line.plies() == 0 && kind != Cause::Kind::MoveCount))
        return nullptr;
    Cause cause{.kind = *kind,
                .line = line,
                .men = squaresIn(parts.value(1)),
                .posts = squaresIn(parts.value(2)),
                .onset = plies[0],
                .isForced = words.value(2) == u"forced",
                .crisis = plies[1],
                .concession = plies[2],
                .threat = lineIn(line.positionAt(plies[0]).passed(), 4),
                .escape = lineIn(before, 5),
                .barred = lineIn(line.positionAt(plies[0]), 6)};
    for (qsizetype part = 7; part < parts.size(); ++part)
        if (const std::optional<Line> tried = lineIn(line.positionAt(cause.triesPly()), part))
            cause.tries.push_back(*tried);
    return kind == Cause::Kind::ForbiddenMove && cause.tries.empty() ? nullptr
                                                                     : std::make_shared<Cause>(cause);
}

void storeLines(GameTree& tree, NodeId node, const ReviewedMove& reviewed) {
    const auto textOf = [](const Position& start, std::span<const Move> moves) {
        return lineText(start, moves.first(std::min<std::size_t>(moves.size(), longestBetterLine)));
    };
    const QStringList words{reviewed.isByTables ? "tables" : "search", "/",
                            textOf(tree.position(node), reviewed.reply), "/",
                            textOf(tree.position(tree.parent(node)), reviewed.best.moves)};
    setCommand(tree, node, "review_why", isBlamed(reviewed.judgement) ? words : QStringList());
    setCommand(tree, node, "review_cause",
               isBlamed(reviewed.judgement) && (reviewed.cause || !reviewed.reply.empty())
                   ? causeWords(reviewed)
                   : QStringList());
}

void readLines(const GameTree& tree, NodeId node, ReviewedMove& reviewed) {
    const std::optional<QStringList> cause = commandAt(tree, node, "review_cause");
    reviewed.isExamined = cause.has_value();
    reviewed.cause = causeIn(cause.value_or(QStringList()), tree.position(tree.parent(node)), reviewed.move);
    const QStringList parts =
        commandAt(tree, node, "review_why").value_or(QStringList()).join(' ').split('/');
    const auto reply = parseLine(tree.position(node), parts.value(1));
    const auto best = parseLine(tree.position(tree.parent(node)), parts.value(2));
    if (!reply || !best || best->plies() == 0 || best->moves().front() != reviewed.best.moves.front())
        return;
    reviewed.isByTables = parts.front().trimmed() == u"tables";
    reviewed.reply.assign(reply->moves().begin(), reply->moves().end());
    reviewed.best.moves.assign(best->moves().begin(), best->moves().end());
}

std::optional<ReviewedMove> verdictAt(const GameTree& tree, NodeId node) {
    const QStringList words = commandAt(tree, node, "review").value_or(QStringList());
    const std::optional<Judgement> judgement = judgementFromKey(words.value(0));
    if (!judgement)
        return std::nullopt;
    const auto scoreIn = [](const QString& word) {
        return std::clamp(Score(word.toInt()), Score::lossIn(0), Score::winIn(0));
    };
    const Position& before = tree.position(tree.parent(node));
    const Score score = scoreIn(words.value(1));
    ReviewedMove reviewed{.ply = tree.ply(node),
                          .mover = before.toMove(),
                          .move = tree.move(node),
                          .judgement = *judgement,
                          .score = score,
                          .best = {score, {tree.move(node)}},
                          .variant = before.variant()};
    if (words.size() < 4)
        return reviewed;

    const std::optional<Move> best = moveFromJson(before, words[2]);
    if (!best)
        return std::nullopt;
    reviewed.best = {std::max(score, scoreIn(words[3])), {*best}};
    const std::optional<NodeId> shown = tree.child(tree.parent(node), *best);
    for (auto each = shown && shown != node ? tree.next(*shown) : std::nullopt; each; each = tree.next(*each))
        reviewed.best.moves.push_back(tree.move(*each));
    if (isBlamed(*judgement))
        readLines(tree, node, reviewed);
    return reviewed;
}

void annotateMove(GameTree& tree, NodeId node, const ReviewedMove& reviewed) {
    storeVerdict(tree, node, reviewed);
    if (!isBlamed(reviewed.judgement))
        return;
    removeNote(tree, node);
    removeMark(tree, node);
    if (const Mark mark = markOf(reviewed.judgement); tree.notes(node).mark == Mark::None) {
        tree.setMark(node, mark);
        setCommand(tree, node, "review_mark", {QString::number(static_cast<int>(mark))});
    }
    addNote(tree, node,
            QString("%1 (%2 → %3)")
                .arg(judgementName(reviewed.judgement), briefScoreText(reviewed.best.score, reviewed.mover),
                     briefScoreText(reviewed.score, reviewed.mover)));

    const NodeId parent = tree.parent(node);
    const int point = pointOf(reviewed.best, tree.position(parent)).value_or(longestBetterLine);
    const std::span<const Move> line = toEndOfExchange(reviewed.best.moves, point);
    if (tree.child(parent, line.front()))
        return;
    addNote(tree, tree.play(parent, line), scoreText(reviewed.best.score, reviewed.mover));
    setCommand(tree, *tree.child(parent, line.front()), "review_line", {QString::number(line.size())});
}

} // namespace

void storeVerdict(GameTree& tree, NodeId node, const ReviewedMove& reviewed) {
    QStringList words{judgementKey(reviewed.judgement), QString::number(reviewed.score.value())};
    if (const Move best = reviewed.best.moves.front(); best != reviewed.move)
        words << moveToJson(tree.position(tree.parent(node)), best).toString()
              << QString::number(reviewed.best.score.value());
    setCommand(tree, node, "review", words);
    storeLines(tree, node, reviewed);
}

void annotate(GameTree& tree, const Review& review, Milliseconds moveTime) {
    removeReview(tree);
    const std::vector<NodeId> nodes = tree.pathTo(tree.endOfLine());
    for (const ReviewedMove& reviewed : review.moves)
        annotateMove(tree, nodes[reviewed.ply - 1], reviewed);
    if (!review.moves.empty())
        setCommand(tree, NodeId::Root, "review_effort", {QString::number(moveTime.count())});
}

Review storedReview(const GameTree& tree) {
    Review review;
    for (auto node = tree.next(NodeId::Root); node; node = tree.next(*node)) {
        std::optional<ReviewedMove> verdict = verdictAt(tree, *node);
        if (!verdict)
            break;
        review.moves.push_back(*std::move(verdict));
    }
    return review;
}

Milliseconds storedEffort(const GameTree& tree) {
    return Milliseconds(
        commandAt(tree, NodeId::Root, "review_effort").value_or(QStringList()).value(0).toInt());
}

void removeReview(GameTree& tree) {
    setCommand(tree, NodeId::Root, "review_effort");
    const std::vector<GameTree::Step> steps = tree.readingOrder();
    for (const GameTree::Step& step : steps) {
        removeNote(tree, step.node);
        removeMark(tree, step.node);
        setCommand(tree, step.node, "review");
        setCommand(tree, step.node, "review_why");
        setCommand(tree, step.node, "review_cause");
    }
    for (const GameTree::Step& step : steps)
        if (tree.contains(step.node))
            removeLine(tree, step.node);
    for (const NodeId node : tree.pathTo(tree.endOfLine()))
        removeFirstReleaseNotes(tree, node);
}

} // namespace shashki
