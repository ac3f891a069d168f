#pragma once

#include "model/data/training_view.h"

namespace gv::test {

/// The people on whom the fixture first-cohort-map.cbor.z was fitted, by seed 0, and those whom it placed, by
/// seed 1. It must never change. They lie on a ring, and their recipient knows the first feature.
inline TrainingView firstCohortView(std::uint64_t seed) {
    constexpr int people = 96;
    Random random(seed, "first cohort view");
    std::vector<Edge> ring;
    ring.reserve(people);
    for (int person = 0; person < people; ++person)
        ring.emplace_back(person, (person + 1) % people);
    TrainingView view{.network = std::make_shared<const Network>(Graph(people, ring), people),
                      .features = random.normal(people, 4),
                      .task = {{}, 2},
                      .sensitive = {{{}, 2}},
                      .withoutValue = {{}}};
    view.recipientKnows = view.features.leftCols(1);
    for (int person = 0; person < people; ++person) {
        const auto row = view.features.row(person);
        view.task.of.push_back(person % 5 == 0 ? unknownClass : static_cast<int>(row[1] + row[2] > 0));
        view.sensitive[0].of.push_back(row[1] > 0.9F ? unknownClass : static_cast<int>(row[0] + row[3] > 0));
        if (view.sensitive[0].of.back() == unknownClass)
            view.withoutValue[0].push_back(person);
    }
    return view;
}

} // namespace gv::test
