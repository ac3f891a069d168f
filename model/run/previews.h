#pragma once

#include "model/learn/training_watch.h"
#include "model/run/training_film.h"

#include <deque>
#include <mutex>

namespace gv {

/// Trains previews. What a long game of attacker and encoder comes to cannot be seen in a short one, so a
/// preview goes on briefly from a full training at nearby settings, a stop. Where there is none it is trained
/// in full, and becomes one. Any thread may call.
class Previews {
public:
    Run train(const std::shared_ptr<const Study>& study, const Recipe& recipe,
              const std::function<void(const Frame&)>& show, const Progress& progress);
    /// Trains the stops along one parameter ahead of need, the nearest first, for as long as each is quick.
    void prepare(const std::shared_ptr<const Study>& study, const Recipe& recipe, const QString& parameter,
                 const Progress& progress);

private:
    struct Stop {
        Step step;
        std::vector<Matrix> weights;
    };

    /// It has no weights if no stop is near.
    WarmStart startFor(const std::shared_ptr<const Study>& study, const Step& step);

    bool hasStop(const Step& step);
    Run trainFrom(WarmStart warm, const std::shared_ptr<const Study>& study, const Recipe& recipe,
                  const std::function<void(const Frame&)>& show, const Progress& progress);

    std::mutex _mutex;
    std::weak_ptr<const Study> _study;
    std::deque<Stop> _stops;
    WarmStart _cold;
};

} // namespace gv
