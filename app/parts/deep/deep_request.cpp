#include "deep/deep_request.h"

#include "codec/forms.h"
#include "codec/game_form.h"
#include "rules/move_generator.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct DeepWords {
    Q_DECLARE_TR_FUNCTIONS(DeepWords)
};

void listVerdict(Fields& fields, Verdict& verdict) {
    int score = verdict.score.value();
    listPosition(fields, "fen", verdict.position);
    fields.required("move", verdict.move, moveForm(verdict.position));
    fields.required("score", score, Within{Score::lossIn(0).value(), Score::winIn(0).value()});
    fields.required("depth", verdict.depth, anyCount);
    fields.optional("provenDraw", verdict.isProvenDraw);
    verdict.score = Score(score);
}

void listFinding(Fields& fields, DeepFinding& finding) {
    fields.required("root", finding.root, anyCount);
    fields.required("before", finding.before, listVerdict);
    fields.optional("after", finding.after, listVerdict);
    fields.optional("changed", finding.isChanged);
}

} // namespace

std::vector<NodeId> DeepRequest::roots() const {
    const GameTree& tree = game.tree;
    std::vector<NodeId> nodes{NodeId::Root};
    if (scope == Scope::Position || scope == Scope::Book)
        nodes = {tree.endOfLine()};
    else if (scope == Scope::MainLine)
        std::ranges::copy(tree.pathTo(tree.endOfLine()), std::back_inserter(nodes));
    else
        for (const GameTree::Step& step : tree.readingOrder())
            if (step.kind == GameTree::Step::Kind::Move)
                nodes.push_back(step.node);
    std::erase_if(nodes, [&](NodeId node) { return !hasMove(tree.position(node)); });
    return nodes;
}

void listFields(Fields& fields, DeepRequest& request) {
    fields.required("id", request.id);
    fields.required("title", request.title);
    fields.required("game", request.game);
    fields.required("scope", request.scope,
                    StoredNames<DeepRequest::Scope, 4>{{"position", "game", "tree", "book"}});
    fields.required("stage", request.stage,
                    StoredNames<DeepRequest::Stage, 3>{{"searching", "ending", "ended"}});
    fields.required("allowed", request.allowed, anyCount);
    fields.required("used", request.used, anyCount);
    fields.required("positions", request.bookPositions, Within{1, 1'000'000});
    fields.required("findings", request.findings, listFinding);
    if (fields.hasRead()) {
        const auto roots = std::ssize(request.roots());
        fields.check(roots > 0 && std::ranges::all_of(request.findings, [&](const DeepFinding& each) {
                         return each.root < roots;
                     }));
    }
}

QString verdictWords(const Verdict& verdict, Notation notation) {
    const QString move = moveLabel(verdict.position, verdict.move, notation);
    if (verdict.isProvenDraw)
        return DeepWords::tr("%1 (draw, proven)").arg(move);
    return DeepWords::tr("%1 (%2, depth %3)")
        .arg(move, scoreText(verdict.score, verdict.position.toMove()))
        .arg(verdict.depth);
}

QString summaryOf(const DeepRequest& request, Notation notation) {
    const auto roots = static_cast<int>(request.roots().size());
    const auto reached = static_cast<int>(request.findings.size());
    if (reached == 0)
        return DeepWords::tr("No position was reached.");
    if (const DeepFinding& only = request.findings.front(); roots == 1 && only.after)
        return only.isChanged
                   ? DeepWords::tr("The verdict is now %1. It was %2.")
                         .arg(verdictWords(*only.after, notation), verdictWords(only.before, notation))
                   : DeepWords::tr("The verdict stands: %1.").arg(verdictWords(*only.after, notation));
    const auto changed =
        static_cast<int>(std::ranges::count(request.findings, true, &DeepFinding::isChanged));
    QString text = changed == 0
                       ? DeepWords::tr("No verdict has changed.")
                       : DeepWords::tr("The verdict has changed in %n position(s) of %1.", nullptr, changed)
                             .arg(reached);
    if (reached < roots)
        text += ' ' + DeepWords::tr("There was no time for %n position(s).", nullptr, roots - reached);
    return text;
}

} // namespace shashki
