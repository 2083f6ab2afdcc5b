#include "platform/random.h"
#include "rules/fen.h"
#include "support/test_registry.h"
#include "tables/packed_result.h"
#include "tables/slice_index.h"

#include <QTest>

using namespace shashki;

class SliceIndexTest : public QObject {
    Q_OBJECT

    /// The positions in a range of cells that are valid, and whose own cells rise within it for either
    /// colour.
    static std::uint64_t countWhereTheyAgree(const SliceIndex& index, std::uint64_t first,
                                             std::uint64_t end) {
        std::uint64_t count = 0;
        std::uint64_t least = first;
        index.forEachPosition(first, end, [&](const Position& position, std::uint64_t /*cell*/) {
            const Coordinates at = Coordinates::of(position.mirrored());
            const std::uint64_t cell = index.cellOf(at);
            count += cell >= least && cell < end && cell == index.cellOf(Coordinates::of(position)) &&
                     at.material() == index.material() && checkPosition(position);
            least = cell + 1;
        });
        return count;
    }

private slots:
    void countsThePositions() {
        std::array<std::uint64_t, maxTablePieces + 1> positions{};
        for (const Material& material : materialsUpTo({maxTablePieces}))
            positions[material.pieces()] += sliceSize(material);
        QCOMPARE(positions[2], 3'488U);
        QCOMPARE(positions[3], 196'032U);
        QCOMPARE(positions[4], 6'209'316U);
        QCOMPARE(positions[5], 139'450'808U);
        QCOMPARE(positions[6], 2'426'085'676U);
        QCOMPARE(sliceSize({2, 2, 2, 1}), 982'712'428U + 247'678'516U + 4'634'848U);
        QCOMPARE(sliceSize({0, 4, 0, 4}), 134'186'354U + 597'874'609U + 4'220'037U);
    }

    void numbersEachPositionOnceAndInOrder() {
        std::vector<Material> materials = materialsUpTo({3});
        materials.insert(materials.end(), {{1, 1, 1, 1}, {2, 0, 2, 0}, {0, 2, 0, 2}});
        for (const Material& material : materials) {
            const SliceIndex index(material);
            std::uint64_t found = 0;
            for (std::uint64_t first = 0; first < index.cells(); first += 1000)
                found += countWhereTheyAgree(index, first, std::min(index.cells(), first + 1000));
            QCOMPARE(found, sliceSize(material));
        }
    }

    void findsThePositionsOfLargeSlicesAgain() {
        Random random(5);
        for (const Material& material : materialsUpTo({maxTablePieces})) {
            const SliceIndex index(material);
            for (int round = 0; round < 50; ++round) {
                const std::uint64_t cell = random.next() % index.cells();
                index.forEachPosition(cell, cell + 1, [&](const Position& position, std::uint64_t /*cell*/) {
                    QCOMPARE(index.cellOf(Coordinates::of(position)), cell);
                });
            }
        }
    }

    void aMaterialComesAfterAllThatItLeadsTo() {
        const std::vector<Material> materials = materialsUpTo({maxTablePieces});
        QCOMPARE(materials.size(), 256U);
        for (auto material = materials.begin(); material != materials.end(); ++material)
            for (auto later = material + 1; later != materials.end(); ++later)
                QCOMPARE(material->leadsTo(*later), *later == material->swapped());
    }

    void worthCountsPliesBackwards() {
        PackedResult worth = PackedResult::worst();
        for (int plies = 0; plies < PackedResult::maxPlies; ++plies) {
            QCOMPARE(worth.plies(), plies);
            QCOMPARE(worth.isWin(), plies % 2 == 1);
            QCOMPARE(worth.oneMoveEarlier().oneMoveLater(), worth);
            worth = worth.oneMoveEarlier();
        }
        QCOMPARE(PackedResult::draw().oneMoveEarlier(), PackedResult::draw());
    }
};

SHASHKI_TEST(SliceIndexTest);
#include "slice_index_test.moc"
