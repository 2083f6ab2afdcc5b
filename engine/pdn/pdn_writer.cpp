#include "pdn/pdn_writer.h"

#include "pdn/pdn_lexer.h"
#include "pdn/pdn_text.h"
#include "rules/fen.h"
#include "rules/move_text.h"

#include <functional>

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

/// Returns whether there was anything to write.
bool addNotesAfterMove(Paragraph& paragraph, const Notes& notes) {
    for (const std::uint8_t glyph : notes.glyphs)
        paragraph.add('$' + std::to_string(glyph));
    if (notes.comment.empty() && notes.drawings.empty())
        return false;
    paragraph.addComment(escapeComment(notes.comment, notes.drawings));
    return true;
}

void addMove(Paragraph& paragraph, const GameTree& tree, NodeId node, bool interrupted) {
    const Notes& notes = tree.notes(node);
    if (!notes.lead.empty()) {
        const std::string command = paragraph.justOpened() ? "" : std::string(leadCommand) + ' ';
        paragraph.addComment(command + escapeComment(notes.lead));
    }
    const Position& before = tree.position(tree.parent(node));
    std::string item;
    if (before.toMove() == Side::White)
        item = std::to_string(tree.moveNumber(node)) + ". ";
    else if (interrupted || !notes.lead.empty())
        item = std::to_string(tree.moveNumber(node)) + "... ";
    item += moveText(before, tree.move(node));
    item += markText(notes.mark);
    paragraph.add(item);
}

Paragraph movesParagraph(const GameTree& tree) {
    Paragraph paragraph;
    addNotesAfterMove(paragraph, tree.notes(NodeId::Root));
    bool interrupted = true;
    for (const GameTree::Step& step : tree.readingOrder()) {
        if (step.kind == GameTree::Step::Kind::Move) {
            addMove(paragraph, tree, step.node, interrupted);
            interrupted = addNotesAfterMove(paragraph, tree.notes(step.node));
            continue;
        }
        if (step.kind == GameTree::Step::Kind::BeginVariation)
            paragraph.open();
        else
            paragraph.close();
        interrupted = true;
    }
    return paragraph;
}

Tags writtenTags(const GameRecord& game) {
    Tags tags = game.tags;
    // A Result tag in words that we do not know, such as "adjourned", says more than `*` would.
    const std::string_view said = tags.value("Result");
    if (game.result != GameResult::Unfinished || trimmed(said).empty() || readResult(said))
        tags.set("Result", std::string(resultText(game.result)));
    tags.set("GameType", "25");
    if (game.tree.start() != Position::start() || tags.contains("FEN"))
        tags.set("FEN", toFen(game.tree.start()));
    return tags;
}

std::string writtenName(std::string name) {
    std::ranges::replace_if(name, std::not_fn(isTagNameCharacter), '_');
    return name.empty() ? "_" : name;
}

} // namespace

std::string writePdn(const GameRecord& game) {
    std::string text;
    for (std::string_view rest = game.heading; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        text += "% " + escapeComment(line) + '\n';
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    }
    for (const Tag& tag : writtenTags(game))
        text += '[' + writtenName(tag.name) + " \"" + escapeTagValue(tag.value) + "\"]\n";
    Paragraph moves = movesParagraph(game.tree);
    moves.add(resultText(game.result));
    return text + '\n' + moves.text() + "\n\n";
}

} // namespace shashki
