#include "rules/fen.h"
#include "support/test_registry.h"
#include "tables/packed_result.h"
#include "tables/slice_index.h"

#include <QTest>

using namespace shashki;

class SliceIndexTest : public QObject {
    Q_OBJECT

private slots:
    void countsThePositions() {
        std::array<std::uint64_t, maxTablePieces + 1> positions{};
        for (const Material& material : materialsUpTo({maxTablePieces}))
            positions[material.pieces()] += sliceSize(material);
        QCOMPARE(positions[2], 3'488U);
        QCOMPARE(positions[3], 196'032U);
        QCOMPARE(positions[4], 6'209'316U);
        QCOMPARE(positions[5], 139'450'808U);
    }

    void numbersEachPositionOnceAndInOrder() {
        std::vector<Material> materials = materialsUpTo({3});
        materials.insert(materials.end(), {{1, 1, 1, 1}, {2, 0, 2, 0}, {0, 2, 0, 2}});
        for (const Material& material : materials) {
            const SliceIndex index(material);
            std::uint32_t next = 0;
            bool agrees = true;
            for (const MenPlacement& men : index.menPlacements()) {
                index.forEachPosition(men, [&](const Position& position, std::uint32_t number) {
                    const Coordinates at = coordinatesOf(position.mirrored());
                    agrees &= number == next++ && at.material == material && index.of(at) == number &&
                              checkPosition(position);
                });
            }
            QVERIFY(agrees);
            QCOMPARE(next, sliceSize(material));
        }
    }

    void theLastPositionOfSixPiecesHasTheLastIndex() {
        for (const Material material : {Material{0, 5, 0, 1}, {2, 1, 1, 2}, {1, 2, 2, 1}}) {
            const SliceIndex index(material);
            Position last;
            index.forEachPosition(
                index.menPlacements().back(),
                [&](const Position& position, std::uint32_t /*number*/) { last = position; });
            QCOMPARE(index.of(coordinatesOf(last)), sliceSize(material) - 1);
        }
    }

    void aMaterialComesAfterAllThatItLeadsTo() {
        const std::vector<Material> materials = materialsUpTo({maxTablePieces});
        QCOMPARE(materials.size(), 155U);
        for (auto material = materials.begin(); material != materials.end(); ++material)
            for (auto later = material + 1; later != materials.end(); ++later)
                QCOMPARE(material->leadsTo(*later), *later == material->swapped());
    }

    void worthCountsPliesBackwards() {
        PackedResult worth = PackedResult::worst();
        for (int plies = 0; plies < PackedResult::maxPlies; ++plies) {
            QCOMPARE(worth.plies(), plies);
            QCOMPARE(worth.isWin(), plies % 2 == 1);
            QCOMPARE(worth.oneMoveEarlier(false),
                     worth.isWin() ? PackedResult::worst() : PackedResult::best());
            worth = worth.oneMoveEarlier(true);
        }
        QCOMPARE(PackedResult::draw().oneMoveEarlier(true), PackedResult::draw());
        QCOMPARE(PackedResult::draw().oneMoveEarlier(false), PackedResult::draw());
    }
};

SHASHKI_TEST(SliceIndexTest);
#include "slice_index_test.moc"
