#include "pdn/pdn_writer.h"

#include "pdn/other_variants.h"
#include "pdn/pdn_text.h"
#include "pdn/written_tags.h"
#include "rules/move_generator.h"
#include "rules/move_text.h"

namespace shashki {
namespace {

/// Fills lines with items. An item is never broken, so a comment keeps the line breaks it has.
class Paragraph {
public:
    void add(std::string_view item) {
        if (!text_.empty() && !opened_) {
            const bool fits = text_.size() - lineStart_ + item.size() < width;
            text_ += fits ? ' ' : '\n';
            lineStart_ = fits ? lineStart_ : text_.size();
        }
        text_ += item;
        opened_ = false;
    }
    void addComment(const std::string& escaped) { add('{' + escaped + '}'); }
    void open() {
        add("(");
        opened_ = true;
    }
    void close() { text_ += ')'; }

    bool justOpened() const { return opened_; }
    const std::string& text() const { return text_; }

private:
    static constexpr std::size_t width = 80;

    std::string text_;
    std::size_t lineStart_ = 0;
    bool opened_ = false;
};

/// For a reader that knows no escapes: each of `signs` gives way to the one of `others` in its place.
std::string withoutSigns(std::string text, std::string_view signs, std::string_view others) {
    for (char& character : text) {
        if (const std::size_t index = signs.find(character); index != std::string_view::npos)
            character = others[index];
        else if (static_cast<unsigned char>(character) < ' ')
            character = ' ';
    }
    return text;
}

class MoveWriter {
public:
    MoveWriter(const GameTree& tree, PdnDialect dialect) : tree_(tree), dialect_(dialect) {}

    /// `title` is for a dialect that has no other place for one than the first comment.
    Paragraph write(const std::string& title = {}) && {
        addNotes(tree_.notes(NodeId::Root), title);
        bool interrupted = true;
        for (const GameTree::Step& step : tree_.readingOrder()) {
            if (step.kind == GameTree::Step::Kind::Move) {
                addMove(step.node, interrupted);
                interrupted = addNotes(tree_.notes(step.node), tree_.notes(step.node).lead);
                continue;
            }
            if (step.kind == GameTree::Step::Kind::BeginVariation)
                paragraph_.open();
            else
                paragraph_.close();
            interrupted = true;
        }
        return std::move(paragraph_);
    }

private:
    bool forLidraughts() const { return dialect_ == PdnDialect::Lidraughts; }

    /// Returns whether there was a comment. Lidraughts drops the words before a move, so they go after it.
    bool addNotes(const Notes& notes, const std::string& wordsBefore) {
        for (const std::uint8_t glyph : notes.glyphs)
            paragraph_.add('$' + std::to_string(glyph));
        std::string comment = writeCommands(notes, forLidraughts());
        if (forLidraughts()) {
            appendWords(comment, withoutSigns(wordsBefore, "{}[]", "()()"));
            appendWords(comment, withoutSigns(notes.comment, "{}[]", "()()"));
        } else {
            appendWords(comment, escapeComment(notes.comment));
        }
        if (!comment.empty())
            paragraph_.addComment(comment);
        return !comment.empty();
    }

    void addMove(NodeId node, bool interrupted) {
        const Notes& notes = tree_.notes(node);
        const bool hasLead = !notes.lead.empty() && !forLidraughts();
        if (hasLead) {
            const std::string command = paragraph_.justOpened() ? "" : std::string(leadCommand) + ' ';
            paragraph_.addComment(command + escapeComment(notes.lead));
        }
        const Position& before = tree_.position(tree_.parent(node));
        std::string item;
        if (before.toMove() == Side::White)
            item = std::to_string(tree_.moveNumber(node)) + ". ";
        else if (interrupted || hasLead)
            item = std::to_string(tree_.moveNumber(node)) + "... ";
        item += spelling(before, tree_.move(node));
        item += markText(notes.mark);
        paragraph_.add(item);
    }

    std::string spelling(const Position& before, Move move) const {
        std::string text = moveText(before, move);
        if (dialect_ != PdnDialect::Standard || pdnNames[before.variant()].capturesWithX)
            std::ranges::replace(text, ':', 'x');
        // Lidraughts may give a king other landing squares than we do, but always knows the ends.
        const auto hasSameEnds = [&](Move other) {
            return other.from() == move.from() && other.to() == move.to();
        };
        if (forLidraughts() && std::ranges::count_if(legalMoves(before), hasSameEnds) == 1)
            text.erase(3, text.size() - 5);
        return text;
    }

    const GameTree& tree_;
    PdnDialect dialect_;
    Paragraph paragraph_;
};

/// Lidraughts has no giveaway on this board, and takes a last position that has no move for a loss, whatever
/// the Result tag says. So the move that leads there is given as a variation, beside the move before it.
GameTree withResultLeftToTag(GameTree tree) {
    const NodeId end = tree.endOfLine();
    if (end == NodeId::Root || !tree.start().rules().noMoveWins || !legalMoves(tree.position(end)).empty())
        return tree;
    const NodeId before = tree.parent(end);
    if (before == NodeId::Root) {

        GameTree bare(tree.start());
        bare.setComment(NodeId::Root, MoveWriter(tree, PdnDialect::Standard).write().text());
        return bare;
    }
    const NodeId repeated = tree.append(tree.parent(before), tree.move(before));
    tree.setNotes(repeated, tree.notes(before));
    tree.setNotes(before, {});
    tree.makeMainLine(repeated);
    return tree;
}

std::string writeForLidraughts(const GameRecord& game) {
    Tags tags = writtenTags(game);
    if (game.tree.firstMoveNumber() > 1 && tags.contains("FEN"))
        tags.set("FEN", std::string(tags.value("FEN")) + ":H0:F" +
                            std::to_string(std::min(game.tree.firstMoveNumber(), 500)));
    std::string text;
    for (Tag tag : tags) {
        // What is left of a name must not be taken for another tag.
        if (std::erase_if(tag.name, [](char character) { return character == '_' || character <= '9'; }) > 0)
            tag.name.insert(0, "X");
        text += '[' + tag.name + " \"" + withoutSigns(tag.value, "[]\"", "()'") + "\"]\n";
    }
    const GameTree tree = withResultLeftToTag(game.tree);
    Paragraph moves = MoveWriter(tree, PdnDialect::Lidraughts).write(game.heading);
    moves.add(game.result == GameResult::BothLose ? "*" : resultText(game.result));
    return text + '\n' + moves.text() + "\n\n";
}

} // namespace

std::string writePdn(const GameRecord& game, PdnDialect dialect) {
    if (dialect == PdnDialect::Lidraughts)
        return writeForLidraughts(game);
    std::string text;
    for (std::string_view rest = game.heading; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        text += "% " + escapeComment(line) + '\n';
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    for (const Tag& tag : writtenTags(game))
        text += '[' + tag.name + " \"" + escapeTagValue(tag.value) + "\"]\n";
    Paragraph moves = MoveWriter(game.tree, dialect).write();
    moves.add(resultText(game.result));
    return text + '\n' + moves.text() + "\n\n";
}

} // namespace shashki
