// make_base FILE GAMES: writes a base of made-up games, the same on every machine. Their lengths, tags and
// notes are like those of a tournament collection, and hardly two have the same moves.

#include "bases/pdn_file_writer.h"
#include "platform/random.h"
#include "rules/move_generator.h"

namespace {

using namespace shashki;

std::string madeUpWord(int number) {
    constexpr std::array heads{"Ко", "Ли", "Ма", "Се", "Ту", "Бе", "Го", "Дра", "Жу", "Пё", "Ря", "Ши", "Во"};
    constexpr std::array parts{"ра", "ни", "ло", "ве", "ку", "ти", "ма", "до", "сю", "же", "ба"};
    std::string word = heads[number % heads.size()];
    for (std::size_t rest = number / heads.size(); rest > 0; rest /= parts.size())
        word += parts[rest % parts.size()];
    return word;
}

/// Mostly a move that leaves nothing to take, so that games last as people's do.
Move plausibleMove(const Position& position, const MoveList& moves, Random& random) {
    Move move = moves[random.below(moves.size())];
    for (int attempt = 0; attempt < 2; ++attempt) {
        const MoveList replies = legalMoves(position.after(move));
        if (replies.empty() || !replies.front().isCapture())
            break;
        move = moves[random.below(moves.size())];
    }
    return move;
}

GameRecord madeUpGame(int number, Random& random) {
    constexpr int players = 40'000;
    constexpr int gamesInEvent = 120;
    constexpr std::array results{GameResult::WhiteWins, GameResult::Draw, GameResult::Draw,
                                 GameResult::BlackWins};
    Line line;
    for (const int plies = 30 + random.below(70); line.plies() < plies;) {
        const MoveList moves = legalMoves(line.position());
        if (moves.empty())
            break;
        line.push(plausibleMove(line.position(), moves, random));
    }
    const int event = number / gamesInEvent;
    const int year = 1950 + event * 7 % 75;
    GameRecord game{{{"Event", "Кубок " + madeUpWord(event) + ' ' + std::to_string(year)},
                     {"Date", std::to_string(year) + '.' + std::to_string(10 + event % 3) + '.' +
                                  std::to_string(10 + random.below(18))},
                     {"Round", std::to_string(1 + random.below(15))}},
                    GameTree(line),
                    results[random.below(results.size())]};
    for (const Side side : bothSides)
        game.tags.set(playerTag(side), madeUpWord(random.below(players)) + "в А.");
    if (number % 20 == 0) {
        const NodeId node = game.tree.pathTo(game.tree.endOfLine())[random.below(line.plies() - 1)];
        game.tree.setComment(node, "Здесь стоило подумать: " + madeUpWord(number) + " играл иначе.");
        game.tree.play(node, std::array{legalMoves(game.tree.position(node)).front()});
    }
    return game;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3)
        return 2;
    PdnFileWriter writer(QString::fromLocal8Bit(argv[1]));
    Random random(1);
    for (int number = 0, games = QByteArray(argv[2]).toInt(); number < games; ++number) {
        const std::string text = writePdn(madeUpGame(number, random));
        writer.add(std::string_view(text).substr(0, text.size() - 2), true);
    }
    const auto written = writer.commit(PdnFileWriter::Copy::IfChanged);
    if (!written)
        qCritical("%s", qPrintable(describe(written.error())));
    return written ? 0 : 1;
}
