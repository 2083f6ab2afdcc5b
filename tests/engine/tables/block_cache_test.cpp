#include "support/built_tables.h"
#include "support/positions.h"
#include "support/test_registry.h"
#include "tables/block_cache.h"

#include <QTest>

using namespace shashki;

class BlockCacheTest : public QObject {
    Q_OBJECT

    static Block blockFor(std::uint32_t key) {
        Block block{};
        for (std::uint32_t at = 0; at < blockBytes; ++at)
            block[at] = static_cast<std::uint8_t>(key + at);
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
        QCOMPARE(cache.find(2, blockBytes - 1), 1);
    }

    void threadsNeverSeeAnotherBlock() {
        BlockCache cache(blockBytes);
        const std::array blocks{blockFor(0), blockFor(1), blockFor(2)};
        std::atomic<int> wrong = 0;
        Workers{.threads = 4}.forEach(20'000, [&](std::size_t item, int /*worker*/) {
            const auto key = static_cast<std::uint32_t>(item % blocks.size());
            cache.insert(key, blocks[key]);
            for (std::uint32_t at = 0; at < blockBytes; at += 511)
                wrong += cache.find(key, at).value_or(blocks[key][at]) != blocks[key][at];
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
