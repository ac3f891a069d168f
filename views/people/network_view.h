#pragma once

#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/people/people_selection.h"

namespace gv {

class ProjectionPlot;

/// The graph itself. It is laid out only once it can be seen.
class NetworkView : public QWidget {
    Q_OBJECT

public:
    NetworkView(const QString& name, PeopleSelection& selection);

    void showPeople(const PeopleSource& source);
    bool busy() const { return _layingOut.busy() || _painting.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    void paint();
    void showChosen();
    void chooseNodes(const Rows& nodes);

    PeopleSelection& _selection;
    PeopleSource _source;
    /// The source's, and the one that `_picture` is or will be of.
    std::shared_ptr<const Graph> _graph;
    std::shared_ptr<const Graph> _laidOut;
    SharedPicture _picture;
    ColourChooser* _colourBy;
    ProjectionPlot* _plot;
    JobLane _layingOut;
    JobLane _painting;
};

} // namespace gv
