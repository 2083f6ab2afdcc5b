#pragma once

#include "analysis/analysis_place.h"
#include "app/shell/open_window.h"
#include "support/written_moves.h"

#include <QClipboard>
#include <QMessageBox>

namespace shashki::test {

/// The program with Analyse on the screen.
struct OpenAnalysis : OpenWindow {
    OpenAnalysis() {
        place.review().setOptions({.moveTime = std::chrono::minutes(1), .depth = 6});
        window.showPlace(place);
    }

    static void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    /// Presses the button of the question on the screen that shows `text`.
    void answer(const QString& text) {
        QVERIFY(isAsking());
        clickButton(text);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate();
    }

    static bool isAsking() { return QApplication::activeModalWidget() != nullptr; }

    template <typename Widget>
    Widget& part() const {
        auto* ofGame = place.panel().findChild<AnalysisPanel*>()->findChild<Widget*>();
        return ofGame ? *ofGame : *place.panel().findChild<Widget*>();
    }

    /// The tree as PDN, on one line, without the commands of a review.
    QString written() const {
        GameTree tree = document.tree();
        std::vector<GameTree::Step> steps = tree.readingOrder();
        steps.push_back({.node = NodeId::Root});
        for (const GameTree::Step& step : steps) {
            Notes notes = tree.notes(step.node);
            std::erase_if(notes.commands,
                          [](const std::string& each) { return each.starts_with("[%review"); });
            tree.setNotes(step.node, notes);
        }
        return QString::fromStdString(test::writtenMoves(tree)).simplified();
    }
    QString shownFen() const { return fen(view.position()); }

    /// The moves and comments as they are printed.
    QString printed() const {
        QStringList texts;
        for (const TreeWord& word : part<NotationView>().words())
            if (word.kind != TreeWord::Kind::Number)
                texts << word.text;
        return texts.join(' ');
    }

    AnalysisPlace& place = window.places().analysis;
    GameDocument& document = place.document();
    const LiveAnalysis& engine = place.engine().analysis();
    BoardWidget& view = place.stage().board();
};

} // namespace shashki::test
