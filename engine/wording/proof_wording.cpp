#include "wording/proof_wording.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct ProofWords {
    Q_DECLARE_TR_FUNCTIONS(ProofWords)
};

} // namespace

QString provenText(const ResultBounds& bounds, Side toMove, bool isInPlay) {
    if (bounds.isEmpty())
        return ProofWords::tr("Engine's estimate, not proven");
    // The side that is proven not to lose.
    const bool isWhite = (bounds.atLeast > TableResult::Loss) == (toMove == Side::White);
    if (!bounds.isExact())
        return isWhite ? ProofWords::tr("White cannot lose") : ProofWords::tr("Black cannot lose");
    if (bounds.atLeast == TableResult::Draw)
        return ProofWords::tr("Draw, proven");
    if (isInPlay)
        return isWhite ? ProofWords::tr("White wins, proven") : ProofWords::tr("Black wins, proven");
    return isWhite ? ProofWords::tr("White wins in theory, proven")
                   : ProofWords::tr("Black wins in theory, proven");
}

} // namespace shashki
