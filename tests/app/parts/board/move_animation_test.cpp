#include "board/move_animation.h"
#include "support/board_hands.h"
#include "support/positions.h"
#include "support/test_registry.h"

#include <QPainter>

using namespace shashki;

class MoveAnimationTest : public QObject {
    Q_OBJECT

    static MoveAnimation animation(const QString& fen, const QString& move, int hopsMade = 0) {
        const Position before = test::position(fen);
        return {before, routeOf(before, test::move(before, move)), hopsMade};
    }

    const BoardGeometry geometry_{{0, 0, 400, 400}, false};

private slots:
    void takesAQuarterSecondAndMoreForEachHop() {
        QCOMPARE(animation("W:Wc3:Bh8", "c3-d4").duration(), 250);
        const MoveAnimation threeHops = animation("W:Wb6:Bc7,f6,g3", "b6:d8:h4:e1");
        QCOMPARE(threeHops.hopsMadeAt(489), 2);
        QCOMPARE(threeHops.hopsMadeAt(490), 3);
    }

    void theCrownAppearsOnTheHopThatEarnsIt() {
        const MoveAnimation film = animation("W:Wb6:Bc7,f6,g3", "b6:d8:h4:e1");
        for (int time = 0; time < 490; time += 10) {
            const auto lifted = film.sceneAt(time, geometry_).lifted;
            QVERIFY(lifted && lifted->piece.kind == (film.hopsMadeAt(time) == 0 ? Kind::Man : Kind::King));
        }
    }

    void jumpedPiecesStayAsGhostsAndFadeTogether() {
        const MoveAnimation film = animation("W:Wb6:Bc7,f6,g3", "b6:d8:h4:e1");
        QCOMPARE(test::names(film.sceneAt(400, geometry_).ghosts), "f6 c7");
        QCOMPARE(film.sceneAt(400, geometry_).ghostOpacity, BoardScene::ghostlyOpacity);
        const BoardScene last = film.sceneAt(film.duration(), geometry_);
        QCOMPARE(test::names(last.ghosts), "g3 f6 c7");
        QCOMPARE(last.ghostOpacity, 0.0);
    }

    void hopsMadeByHandAreNotShownAgain() {
        const auto lifted = animation("W:Wb6:Bc7,f6,g3", "b6:d8:h4:e1", 2).sceneAt(0, geometry_).lifted;
        QVERIFY(lifted && lifted->centre == geometry_.centreOf(test::square("h4")));
    }

    void aSceneCanBePaintedWithoutAWidget() {
        QImage image(400, 400, QImage::Format_RGB32);
        QPainter painter(&image);
        BoardPainter board(painter, geometry_, coloursOf(BoardTheme::Slate));
        board.paintBoard(true);
        board.paintScene(
            {.position = test::position("W:Wc3:Bf6"),
             .marks = {.arrows = {{{test::square("a5"), test::square("d8")}, markColour::red}}}});
        const auto colourOn = [&](const char* name) {
            return image.pixelColor(geometry_.centreOf(test::square(name)).toPoint());
        };
        QVERIFY(colourOn("c3").lightness() > 200);
        QVERIFY(colourOn("f6").lightness() < 100);
        QVERIFY(colourOn("b6").red() > 2 * colourOn("b6").blue());
    }
};

SHASHKI_TEST(MoveAnimationTest);
#include "move_animation_test.moc"
