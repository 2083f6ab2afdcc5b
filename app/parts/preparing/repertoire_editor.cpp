#include "preparing/repertoire_editor.h"

#include "collection/encoding_notices.h"
#include "exercises/exercise_pdn.h"
#include "game/exchange.h"
#include "preparation/repertoire_edits.h"
#include "widgets/file_dialogs.h"
#include "widgets/name_dialog.h"
#include "wording/line_text.h"

namespace shashki {
namespace {

constexpr const char* repertoireTopic = "repertoire";

bool hasMoveOf(const Line& line, const Position& position, Move move) {
    for (int ply = 0; ply < line.plies(); ++ply)
        if (line.moves()[ply] == move && line.positionAt(ply) == position)
            return true;
    return false;
}

} // namespace

RepertoireEditor::RepertoireEditor(AppContext& context, Place& place)
    : QObject(&place), context_(context), place_(place),
      adviser_({.hashMegabytes = 16, .tables = context.tables}) {}

void RepertoireEditor::listCommands(CommandList& menu, const std::function<GameRecord()>& lineOnBoard) {
    add_ =
        menu.add("add-to-repertoire", [] { return tr("Add to my repertoire"); }, {Qt::Key_F4, Qt::Key_Plus})
            .shortly([] { return tr("Add the line"); })
            .withIcon("add")
            .does([this, lineOnBoard] { addLine(nearSide(), lineOnBoard()); });
    menu.add("remove-from-repertoire", [] { return tr("Remove this move from my repertoire…"); },
             {Qt::SHIFT | Qt::Key_F4})
        .does([this, lineOnBoard] { askToRemove(nearSide(), lineOnBoard().tree.mainLine()); });
}

QString RepertoireEditor::lastMovesOf(const Line& line, int skipped) const {
    return numberedMoves(line, context_.settings.get(notationSetting), skipped);
}

void RepertoireEditor::tell(const QString& text, Side side, const Position& drilled) {
    context_.notices.post({.text = text,
                           .topic = repertoireTopic,
                           .offer = tr("Drill it"),
                           .onAccepted = [this, side, drilled] { drill(side, drilled); }});
}

void RepertoireEditor::addLine(Side side, GameRecord line) {
    const Line moves = line.tree.mainLine();
    if (moves.plies() == 0) {
        context_.notices.post({.text = tr("Make the moves of the line first."), .topic = repertoireTopic});
        return;
    }
    const QString last = lastMovesOf(moves, std::max(0, moves.plies() - 2));
    if (context_.repertoires.of(side)->has(moves)) {
        tell(tr("Your repertoire %1 has %2 already.").arg(forSide(side), last), side, moves.position());
        return;
    }
    if (const QString opening = context_.shelf.books().openingOf(moves).text(); !opening.isEmpty())
        line.tags.set("Opening", opening.toStdString());
    context_.repertoires.edit(
        side, [line, side](std::vector<GameRecord>& games) { shashki::addLine(games, line, side); }, this,
        [=, this] {
            tell(tr("%2 is now in your repertoire %1.").arg(forSide(side), last), side, moves.position());
        });
}

void RepertoireEditor::addGame(Side side, const GameRecord& game) {
    context_.repertoires.edit(
        side, [game](std::vector<GameRecord>& games) { addGames(games, std::array{game}); }, this,
        [this, side, end = game.tree.position(game.tree.endOfLine())] {
            tell(tr("The game and its variations are now in your repertoire %1.").arg(forSide(side)), side,
                 end);
        });
}

void RepertoireEditor::addAnswer(Side side, const Line& line) {
    const auto answer = [line, books = context_.shelf.books()](const EngineTask& task) {
        constexpr std::uint64_t nodes = 2'000'000;
        const std::vector<BookMove> known = books.moves(line.position());
        std::vector<Move> best;
        if (books.searched(line.position()) && !known.empty())
            std::ranges::copy(books.mainLine(line.position(), known.front().move).moves(),
                              std::back_inserter(best));
        else if (const SearchInfo info = task.engine.search(line, {.nodes = nodes}, task.stop); info.best())
            best = info.lines.front().moves;
        Line answered = line;
        answered.append(toEndOfExchange(best, 1));
        return answered;
    };
    adviser_.search(answer,
                    [this, side](const Line& answered) { addLine(side, {.tree = GameTree(answered)}); });
}

void RepertoireEditor::askToRemove(Side side, const Line& line) {
    const Position before = line.positionAt(std::max(0, line.plies() - 1));
    if (line.plies() == 0 || !context_.repertoires.of(side)->has(before, line.moves().back())) {
        context_.notices.post({.text = tr("Your repertoire %1 does not have this move.").arg(forSide(side)),
                               .topic = repertoireTopic});
        return;
    }
    const Move move = line.moves().back();
    const auto lines = std::ranges::count_if(context_.repertoires.lines(side), [&](const Exercise& each) {
        return hasMoveOf(each.solution, before, move);
    });
    const auto remove = [this, side, before, move] {
        context_.notices.withdraw(repertoireTopic);
        context_.repertoires.edit(
            side, [=](std::vector<GameRecord>& games) { removeMove(games, before, move); }, this);
    };
    askQuestion(&place_.stage(),
                tr("Remove %2 and all after it from your repertoire %1? It is in %Ln line(s).", nullptr,
                   std::max(1, static_cast<int>(lines)))
                    .arg(forSide(side), lastMovesOf(line, line.plies() - 1)),
                {{"remove", tr("Remove"), remove, true}});
}

void RepertoireEditor::askForName(Side side, const Line& line, const QString& name) {
    const NameRequest request{tr("Name the line"), name.size() <= longestLineName ? name : QString(),
                              longestLineName};
    shashki::askForName(&place_.stage(), request, [this, side, line](const QString& given) {
        context_.repertoires.edit(
            side, [line, given](std::vector<GameRecord>& games) { nameLine(games, line, given); }, this);
    });
}

void RepertoireEditor::askForFile(Side side) {
    askForPdnFile(&place_.stage(), FilePurpose::Open, {}, [this, side](const QString& path) {
        askForEncoding(context_.library, &place_.stage(), path, [this, side, path] {
            context_.repertoires.addFile(path, side, this, [this](const Expected<void, PdnFileError>& read) {
                if (!read)
                    context_.notices.postProblem(describe(read.error()));
            });
        });
    });
}

void RepertoireEditor::drill(Side side, const std::optional<Position>& through) {
    emit place_.wanted(wish::DrillPrepared{side, through});
}

} // namespace shashki
