#include "tests/support/samples.h"

#include <malloc.h>

namespace gv::test {

class MemoTest : public QObject {
    Q_OBJECT

    using ListKey = MemoKey<struct ListTag, Rows, int>;
    using OtherKey = MemoKey<struct OtherTag, Rows, int>;

private slots:
    void dropsWhatWasUsedLeastRecently() {
        const Memo memo(10'000);
        Rows computed;
        const auto use = [&](int key) {
            memo.get(ListKey(key), [&] { return Rows(1000, computed.emplace_back(key)); });
        };
        for (const int key : {1, 2, 1, 3, 1, 2})
            use(key);
        QCOMPARE(computed, (Rows{1, 2, 3, 2}));
        GV_BETWEEN(static_cast<double>(memo.bytesHeld()), 8000, 10'000);
    }

    void tagsAndScopesKeepValuesApart() {
        const Memo memo;
        memo.get(ListKey(1), [] { return Rows{1}; });
        QCOMPARE(*memo.get(OtherKey(1), [] { return Rows{2}; }), Rows{2});
        QCOMPARE(*memo.scoped("other").get(ListKey(1), [] { return Rows{3}; }), Rows{3});
        QCOMPARE(*memo.get(ListKey(1), [] { return Rows{4}; }), Rows{1});
    }

    void memoryStaysLevelOver200Settings() {
        const auto study = exampleStudy(600);
        const auto heapAfter = [&](int first, int last) {
            for (int setting = first; setting < last; ++setting) {
                Recipe recipe = recipeOf("dp-gcn", {{"epochs", "1"}, {"beta", asText(setting / 2.0)}});
                recipe.steps.push_back(recipeOf("leace").steps[0]);
                trainRun(study, recipe);
            }
            const struct mallinfo2 heap = mallinfo2();
            return static_cast<double>(heap.uordblks + heap.hblkhd);
        };
        const double early = heapAfter(0, 50);
        // Each setting leaves 100 kB to be cached.
        GV_NEAR(heapAfter(50, 200), early, 1e6);
    }
};

GV_SUITE(MemoTest);

} // namespace gv::test

#include "memo_test.moc"
