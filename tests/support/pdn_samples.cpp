#include "support/pdn_samples.h"

#include "rules/move_generator.h"
#include "support/positions.h"
#include "support/written_moves.h"

#include <QFile>

namespace shashki::test {
namespace {

std::string awkwardText(Random& random) {
    constexpr std::array pieces{"{",
                                "}",
                                "[",
                                "]",
                                "\"",
                                "\\",
                                "\n",
                                "\r",
                                " ",
                                "\t",
                                "&#",
                                "&#125;",
                                "(",
                                ")",
                                "%",
                                ";",
                                "1-0",
                                "*",
                                "»",
                                "ё",
                                "c3-d4",
                                "<b>",
                                "[%lead]",
                                "word",
                                "[%cal Gc3d4]",
                                "\n[Event \"x\"]\n",
                                "\u00A0",
                                "\uFEFF",
                                "[%clk 0:01:00]"};
    std::string text;
    for (int count = random.below(6); count > 0; --count)
        text += pieces[random.below(std::ssize(pieces))];
    return text;
}

Notes randomNotes(Random& random) {
    Notes notes{.lead = random.chance(0.3) ? awkwardText(random) : "",
                .comment = awkwardText(random),
                .mark = static_cast<Mark>(random.below(7))};
    if (random.chance(0.2))
        notes.glyphs.push_back(static_cast<std::uint8_t>(7 + random.below(249)));
    if (random.chance(0.2))
        notes.commands = {"[%clk 0:01:00]", "[%own &#125; \"ё\"]"};
    for (int count = random.below(3); count > 0; --count) {
        const Square from = squareFromIndex(random.below(squareCount));
        const Square to = random.chance(0.5) ? from : squareFromIndex(random.below(squareCount));
        notes.drawings.push_back({from, to, static_cast<Ink>(random.below(4))});
    }
    return notes;
}

} // namespace

std::vector<PdnEntry> readAll(const QByteArray& bytes, const PdnReadOptions& options) {
    std::vector<PdnEntry> entries;
    PdnReader reader(bytes, options);
    while (std::optional<PdnEntry> entry = reader.next())
        entries.push_back(std::move(*entry));
    return entries;
}

QString outlineOf(const QByteArray& bytes) {
    QStringList games;
    for (const PdnEntry& entry : readAll(bytes)) {
        if (entry.game)
            games << QString::fromStdString(test::writtenMoves(entry.game->tree) + ' ' +
                                            std::string(resultText(entry.game->result)))
                         .simplified();
        else
            games << "error@" + QString::number(entry.game.error().line);
    }
    return games.join(" | ");
}

GameRecord randomRecord(Random& random) {
    GameRecord game{.tags = {{"Event", awkwardText(random)}, {"Our_own", awkwardText(random)}},
                    .tree = GameTree(random.chance(0.5) ? Position::start() : randomPosition(random)),
                    .result = static_cast<GameResult>(random.below(5))};
    std::vector nodes{NodeId::Root};
    for (int count = random.below(60); count > 0; --count) {
        const NodeId from =
            random.chance(0.8) ? nodes.back() : nodes[random.below(static_cast<int>(nodes.size()))];
        if (const MoveList moves = legalMoves(game.tree.position(from)); !moves.empty())
            nodes.push_back(game.tree.append(from, moves[random.below(moves.size())]));
    }
    if (nodes.size() > 1)
        game.tree.setFirstMoveNumber(1 + random.below(2) * random.below(50));
    for (const NodeId node : nodes)
        if (random.chance(0.3))
            game.tree.setNotes(node, randomNotes(random));
    game.tree.promote(nodes.back());
    return game;
}

} // namespace shashki::test
