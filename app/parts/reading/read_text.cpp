#include "reading/read_text.h"

#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {
namespace {

using PartRole = TextPart::Role;

QString escaped(const QString& text) {
    return withBreakableWords(text).toHtmlEscaped().replace('\n', "<br>");
}

/// Each role differs in more than its colour.
QString styleOf(PartRole role, const QPalette& palette) {
    const QString plain = "text-decoration:none; color:" + palette.text().color().name() + ';';
    switch (role) {
    case PartRole::Position: return plain + "background:rgba(128,128,128,0.22)";
    case PartRole::Played: return plain + "background:rgba(34,170,100,0.25); font-weight:bold";
    case PartRole::Remark: return plain + "background:rgba(44,124,240,0.2); font-style:italic";
    case PartRole::Doubt: break;
    }
    return "text-decoration:underline; color:" + alertColour().name();
}

QString styled(const QString& html, PartRole role, const QPalette& palette) {
    return "<span style='" + styleOf(role, palette) + "'>" + html + "</span>";
}

QString markedText(const ReadGame& game, std::size_t index, const QPalette& palette) {
    std::string_view text = game.entry.text;
    text.remove_suffix(text.ends_with("\n*") ? 2 : 0);
    // By byte, the part that it lies in, and whether it is in doubt.
    std::vector<std::pair<const TextPart*, bool>> marks(game.entry.text.size());
    for (const TextPart& part : game.reading.parts)
        for (auto& [within, isInDoubt] : std::span(marks).subspan(part.begin, part.end - part.begin)) {
            isInDoubt |= part.role == PartRole::Doubt;
            within = part.role == PartRole::Doubt ? within : &part;
        }
    QString html;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        while (end < text.size() && marks[end] == marks[begin])
            ++end;
        QString piece = escaped(QString::fromUtf8(text.substr(begin, end - begin)));
        const auto [part, isInDoubt] = marks[begin];
        piece = isInDoubt ? styled(piece, PartRole::Doubt, palette) : piece;
        piece = part ? styled(piece, part->role, palette) : piece;
        if (part && part->role != PartRole::Position)
            piece = QString("<a href='%1/%2'>").arg(index).arg(part->begin) + piece + "</a>";
        html += piece;
    }
    return html;
}

QString lineFrom(const GameTree& tree, NodeId first) {
    std::vector<Move> moves;
    for (std::optional<NodeId> node = first; node; node = tree.next(*node))
        moves.push_back(tree.move(*node));
    return numberedMoves(tree.position(tree.parent(first)), moves, Notation::Full, tree.moveNumber(first))
        .join(' ');
}

QString captioned(const QString& caption, const QString& text) {
    return text.isEmpty() ? QString()
                          : "<p><b>" + caption + "</b> " + escaped(withUnbrokenMoves(text)) + "</p>";
}

QString resultHtml(const GameRecord& game) {
    const GameTree& tree = game.tree;
    QStringList variations;
    QStringList words{QString::fromStdString(tree.notes(NodeId::Root).comment)};
    for (const GameTree::Step& step : tree.readingOrder()) {
        if (step.kind == GameTree::Step::Kind::BeginVariation)
            variations << lineFrom(tree, step.node);
        else if (step.kind == GameTree::Step::Kind::Move)
            words << QString::fromStdString(tree.notes(step.node).lead)
                  << QString::fromStdString(tree.notes(step.node).comment);
    }
    const std::optional<NodeId> first = tree.next(NodeId::Root);
    const QString turn =
        tree.start().toMove() == Side::White ? Tr::tr("White to move") : Tr::tr("Black to move");
    const QString start =
        joinNonEmpty({tree.start().isStart() ? Tr::tr("From the starting position") : turn,
                      tree.start().variant() == Variant::Russian ? "" : variantName(tree.start().variant())},
                     " · ");
    const QString result =
        game.result == GameResult::Unfinished ? "" : ' ' + QString::fromUtf8(resultText(game.result));
    return captioned(Tr::tr("Title:"), QString::fromStdString(game.heading).simplified()) + "<p>" + start +
           "</p>" +
           captioned(Tr::tr("Played:"), (first ? lineFrom(tree, *first) : Tr::tr("no moves")) + result) +
           captioned(Tr::tr("Variations:"), excerptOf(variations.join("; "))) +
           captioned(Tr::tr("Left as words:"), excerptOf(joinNonEmpty(words, " … ").simplified(), 400));
}

} // namespace

const GameRecord* ReadGame::record() const {
    return reading.game ? &*reading.game : reading.game.error().readablePart.get();
}

bool ReadGame::isExercise() const {
    return reading.game && !reading.game->tree.start().isStart() && reading.game->tree.next(NodeId::Root) &&
           reading.start == GameReading::Start::Stated;
}

ReadText::ReadText(QString text, const Position& shown) : text_(std::move(text)), shown_(shown) {
    PdnReader reader(text_.toUtf8(), {.encoding = Encoding::Utf8});
    while (std::optional<PdnEntry> entry = reader.cutEntry()) {
        entry->text = normalised(entry->text);
        games_.push_back({*std::move(entry), {}, {GameRecord()}});
    }
    for (ReadGame& game : games_)
        read(game);
}

void ReadText::read(ReadGame& game) const {
    game.reading = readOnBoard(game.entry, games_.size() == 1 ? shown_ : Position::start(shown_.variant()),
                               game.choices);
}

bool ReadText::isClean() const {
    // Of words alone there is nothing to show but the error.
    return std::ranges::none_of(games_, [](const ReadGame& game) {
        const GameReading& reading = game.reading;
        if (game.record() == nullptr)
            return reading.isPrinted && reading.game.error().reason != PdnError::Reason::NotAGame;
        return reading.isPrinted || !reading.game || !reading.warnings.empty();
    });
}

bool ReadText::hasChoices() const {
    return std::ranges::any_of(games_, [](const ReadGame& game) { return !game.choices.empty(); });
}

void ReadText::turn(std::size_t game, std::size_t begin) {
    ReadGame& turned = games_[game];
    const bool isPlayed = std::ranges::any_of(turned.reading.parts, [&](const TextPart& part) {
        return part.begin == begin && part.role == PartRole::Played;
    });
    // Of two readings the first is shown as played, and a click on either chooses it.
    const bool isOpen =
        !turned.reading.game && turned.reading.game.error().reason == PdnError::Reason::TwoReadings;
    if (turned.choices.erase(begin) == 0)
        turned.choices[begin] = !isPlayed || isOpen;
    read(turned);
}

QString legendHtml(const QPalette& palette) {
    return QStringList{styled(Tr::tr("position"), PartRole::Position, palette),
                       styled(Tr::tr("moves of the game"), PartRole::Played, palette),
                       styled(Tr::tr("moves in a remark"), PartRole::Remark, palette),
                       styled(Tr::tr("in doubt"), PartRole::Doubt, palette)}
        .join("&nbsp;&nbsp;&nbsp;");
}

QString gameRowHtml(const ReadGame& game, std::size_t index, const QPalette& palette) {
    QStringList doubts;
    if (!game.reading.game)
        doubts << Tr::tr("Line %1: %2")
                      .arg(game.reading.game.error().line)
                      .arg(describeReason(game.reading.game.error()));
    for (const PdnWarning& warning : game.reading.warnings)
        doubts << describeReason(warning);
    QString result;
    for (const QString& doubt : std::as_const(doubts))
        result +=
            "<p style='color:" + alertColour().name() + "'>" + escaped(withUnbrokenMoves(doubt)) + "</p>";
    const QString diagram = game.record() ? QString("<img src='diagram:%1'>").arg(index) : QString();
    return "<tr><td width='42%' style='white-space:pre-wrap'>" + markedText(game, index, palette) +
           "</td><td width='1%'>" + diagram + "</td><td>" + result +
           (game.record() ? resultHtml(*game.record()) : QString()) + "</td></tr>";
}

} // namespace shashki
