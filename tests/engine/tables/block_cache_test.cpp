#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/block_cache.h"

#include <QTest>

using namespace shashki;

class BlockCacheTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t blockBytes = BlockCache::blockBytes;
    static constexpr std::uint32_t cells = 1500;

    static std::uint8_t valueFor(std::uint32_t key, std::uint32_t cell) { return (key + cell) % 100; }

    static RunBlock blockFor(std::uint32_t key) {
        RunWriter writer;
        for (std::uint32_t cell = 0; cell < cells; ++cell)
            writer.add(valueFor(key, cell), cell + 1, cell + 1);
        RunBlock block;
        block.unpack(writer.finish().at(0));
        return block;
    }

private slots:
    void holdsNoMoreThanItsBound() {
        BlockCache cache(std::size_t{2} * blockBytes);
        QVERIFY(!cache.find(0, 0));
        for (const std::uint32_t key : {0, 1, 2})
            cache.insert(key, blockFor(key));
        QVERIFY(!cache.find(0, 0));
        QCOMPARE(cache.find(1, 9), 10);
        QCOMPARE(cache.find(2, cells - 1), 1);
    }

    void runsEndWhereTheyMay() {
        struct Run {
            std::uint8_t value;
            std::uint64_t first;
            std::uint64_t soonest;
        };
        Random random(7);
        std::vector<Run> runs;
        RunWriter writer;
        for (std::uint64_t cell = 0; runs.size() < 20'000;) {
            const std::uint64_t soonest = cell + 1 + random.below(1 << random.below(22));
            runs.push_back({static_cast<std::uint8_t>(random.below(5)), cell, soonest});
            cell = soonest + (random.chance(0.3) ? 0 : random.below(80));
            writer.add(runs.back().value, soonest, cell);
        }
        const std::vector<PackedBlock> blocks = writer.finish();
        RunReader reader(blocks);
        for (const Run& run : runs) {
            QCOMPARE(reader.valueAt(run.first), run.value);
            QCOMPARE(reader.valueAt(run.soonest - 1), run.value);
        }
        QVERIFY(reader.isSound());
    }

    void threadsNeverSeeAnotherBlock() {
        BlockCache cache(blockBytes);
        const std::array blocks{blockFor(0), blockFor(1), blockFor(2)};
        std::atomic<int> wrong = 0;
        Workers{.threads = 4}.forEach(20'000, [&](std::size_t item, int /*worker*/) {
            const auto key = static_cast<std::uint32_t>(item % blocks.size());
            cache.insert(key, blocks[key]);
            for (std::uint32_t at = 0; at < cells; at += 211)
                wrong += cache.find(key, at).value_or(valueFor(key, at)) != valueFor(key, at);
        });
        QCOMPARE(wrong, 0);
    }

    void threadsShareTablesWithATinyCache() {
        const Tables tables(test::builtTables()->folder(), std::size_t{4} * blockBytes);
        std::atomic<int> wrong = 0;
        Workers{.threads = 4}.forEach(4000, [&](std::size_t item, int /*worker*/) {
            Random random(item);
            const Position position = test::randomPosition(random, 2);
            wrong += tables.probe(position) != test::builtTables()->probe(position);
            if (item % 500 == 0)
                tables.refresh();
        });
        QCOMPARE(wrong, 0);
    }
};

SHASHKI_TEST(BlockCacheTest);
#include "block_cache_test.moc"
