// Finds the positions of the strategy course: mine_strategy books/strategy.json GAMES [SEED]
//
// In each position of level games, every safe move is tried. The position after one is taken if the reasons
// name the cause of a lesson that is not full, and a deep search finds that one answer alone keeps the
// advantage.

#include "coach/cause_finder.h"
#include "coach/explanation.h"
#include "game/forcing.h"
#include "platform/random.h"
#include "rules/move_generator.h"
#include "wording/line_text.h"

#include <QDebug>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

using namespace shashki;

namespace {

constexpr int positionsInLesson = 8;
constexpr std::uint64_t glanceNodes = 4'000;
constexpr std::uint64_t lookNodes = 40'000;
constexpr std::uint64_t deepNodes = 2'000'000;

class StrategyMiner {
public:
    explicit StrategyMiner(const QJsonArray& lessons) {
        for (const auto& lesson : lessons)
            found_[lesson.toObject().value("cause").toString()] =
                lesson.toObject().value("positions").toArray();
    }

    /// At most one position is taken from a game, so that no two are alike.
    void searchGame(Random& random) {
        Line game;
        while (hasMove(game.position()) && game.position().kings().empty() &&
               game.position().pieceCount() > 5) {
            const SearchInfo info = engine_.search(game, {.nodes = glanceNodes, .lines = 3});
            if (abs(info.score()) > betterScore)
                return;
            const Position position = game.position();
            for (const Move move : safeMoves(position, {opponent(position.toMove()), position}))
                if (move != info.best() && position.pieceCount() <= 20 && take(position, move))
                    return;
            const ScoredLine& choice = info.lines[random.next() % info.lines.size()];
            game.push((info.score() - choice.score < Score(12) ? choice : info.lines.front()).moves.front());
        }
    }

    /// The first is the lesson's example, and stays. Then the fewest men first. The last is played out, so it
    /// is the one with the best score.
    QJsonArray positionsOf(const QString& cause) {
        QVariantList positions = found_[cause].toVariantList();
        const auto tasks = positions.begin() + int{!positions.empty()};
        std::ranges::stable_sort(tasks, positions.end(), {}, [](const QVariant& each) {
            return each.toMap()["fen"].toString().size() + each.toMap()["line"].toList().size();
        });
        const auto clearest = std::ranges::max_element(
            tasks, positions.end(), {}, [](const QVariant& each) { return each.toMap()["score"].toInt(); });
        if (clearest != positions.end())
            std::rotate(clearest, clearest + 1, positions.end());
        return QJsonArray::fromVariantList(positions);
    }

private:
    /// The two best moves, if only the first gives an advantage.
    std::optional<SearchInfo> onlyMove(const Position& position, std::uint64_t nodes) {
        const SearchInfo info = engine_.search(Line(position), {.nodes = nodes, .lines = 2});
        const bool standsAlone = info.lines.size() == 2 && info.score() >= Score(50) &&
                                 info.lines[1].score <= Score(30) &&
                                 info.score() - info.lines[1].score >= betterScore;
        return standsAlone ? std::optional(info) : std::nullopt;
    }

    std::optional<Cause> wantedCause(const Position& before, Move move, const SearchInfo& answer,
                                     std::uint64_t nodes) {
        const ReviewedMove error{.mover = before.toMove(),
                                 .move = move,
                                 .score = -answer.score(),
                                 .best = engine_.search(Line(before), {.nodes = 4 * nodes}).lines.front(),
                                 .reply = answer.lines.front().moves};
        if (error.best.score - error.score < betterScore)
            return std::nullopt;
        const std::optional<Cause> cause = findCause({engine_, {.nodes = nodes}}, Line(before), error);
        const auto lesson = cause ? found_.find(causeKey(cause->kind)) : found_.end();
        const bool isWanted = cause && lesson != found_.end() && lesson->second.size() < positionsInLesson &&
                              cause->attacker() != error.mover && cause->concession == 0;
        return isWanted ? cause : std::nullopt;
    }

    /// The line is shown as the solution, so none of the learner's moves in it may let the advantage go.
    bool keepsAdvantage(const Line& line) {
        for (int ply = 3; ply <= line.plies(); ply += 2)
            if (-engine_.search(line.truncated(ply), {.nodes = deepNodes / 2}).score() < betterScore)
                return false;
        return true;
    }

    bool take(const Position& before, Move move) {
        const Position position = before.after(move);
        if (mustCapture(position) || position.kings().any() || !onlyMove(position, glanceNodes) ||
            shotLine(position, {position.toMove(), position}))
            return false;
        std::optional<SearchInfo> answer = onlyMove(position, lookNodes);
        if (!answer || !wantedCause(before, move, *answer, glanceNodes / 2))
            return false;
        answer = onlyMove(position, deepNodes);
        const std::optional<Cause> cause =
            answer ? wantedCause(before, move, *answer, lookNodes / 2) : std::nullopt;
        if (!answer || !cause)
            return false;
        Line line = cause->line;
        if (line.plies() == cause->crisis && !cause->tries.empty())
            line.append(cause->tries.front().moves());
        if (!keepsAdvantage(line))
            return false;
        found_[causeKey(cause->kind)].append(
            QJsonObject{{"fen", fenString(position)},
                        {"line", movesToJson(position, line.moves())},
                        {"squares", QJsonArray::fromStringList(squareNames(cause->men))},
                        {"score", answer->score().value()},
                        {"second", answer->lines[1].score.value()}});
        qInfo().noquote() << causeKey(cause->kind) << fenString(position)
                          << describeChance(*cause, Notation::Full);
        return true;
    }

    Engine engine_{{.hashMegabytes = 16}};
    std::map<QString, QJsonArray> found_;
};

} // namespace

int main(int count, char** words) {
    const std::span<char*> arguments(words, count);
    QFile file(count > 2 ? arguments[1] : "");
    if (!file.open(QIODevice::ReadWrite)) {
        qCritical("Usage: mine_strategy BOOK GAMES [SEED]");
        return 2;
    }
    QJsonArray lessons = QJsonDocument::fromJson(file.readAll())["lessons"].toArray();
    StrategyMiner miner(lessons);
    Random random(count > 3 ? QByteArray(arguments[3]).toULongLong() : 1);
    for (int games = QByteArray(arguments[2]).toInt(); games > 0; --games)
        miner.searchGame(random);
    for (auto each : lessons) {
        QJsonObject lesson = each.toObject();
        lesson["positions"] = miner.positionsOf(lesson["cause"].toString());
        each = lesson;
    }
    const QByteArray text = QJsonDocument(QJsonObject{{"lessons", lessons}}).toJson();
    return file.seek(0) && file.resize(0) && file.write(text) == text.size() ? 0 : 1;
}
