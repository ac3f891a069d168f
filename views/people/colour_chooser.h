#pragma once

#include "model/run/shown_run.h"
#include "model/study/facets.h"
#include "views/plots/colouring.h"

#include <QComboBox>

namespace gv {

/// What is known of the people so far. Any part may be null, and then those after it are too.
struct PeopleSource {
    PeopleSource() = default;
    PeopleSource(std::shared_ptr<const Dataset> people, std::shared_ptr<const Study> roles)
        : dataset(std::move(people)), study(std::move(roles)) {}
    explicit PeopleSource(const SharedRun& run)
        : dataset(run ? run->run.study->dataset : nullptr), study(run ? run->run.study : nullptr),
          shown(run) {}

    /// The study's, or else the dataset's.
    std::shared_ptr<const Graph> graph() const;
    std::vector<Facet> facets() const {
        return dataset ? facetsOf(*dataset, *graph()) : std::vector<Facet>();
    }

    std::shared_ptr<const Dataset> dataset;
    std::shared_ptr<const Study> study;
    SharedRun shown;
};

struct PeopleColours {
    Colouring colouring;
    /// Unset for exposure.
    std::optional<Classes> classes;
    /// A line about a person, for hovering.
    std::function<QString(int person)> describe;
};

/// Chooses a facet, or a column's exposure, to colour people by.
class ColourChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ColourChooser(const QString& name);

    /// The choice stays for as long as the people do.
    void offer(const PeopleSource& source);
    /// Work that any thread may do.
    std::function<PeopleColours()> colours() const;

private:
    PeopleSource _source;
    std::vector<Facet> _facets;
    bool _isUsersChoice = false;
};

} // namespace gv
