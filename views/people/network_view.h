#pragma once

#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/people/people_selection.h"

#include <QCheckBox>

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
    /// The node whose ego is wanted, and how many steps it has; or none.
    std::pair<int, int> wantedEgo() const;
    void showChosen();
    void chooseNodes(const Rows& nodes);

    PeopleSelection& _selection;
    PeopleSource _source;
    /// The source's, and the one that `_picture` is or will be of.
    std::shared_ptr<const Graph> _graph;
    std::shared_ptr<const Graph> _laidOut;
    SharedPicture _picture;
    ColourChooser* _colourBy;
    QComboBox* _sizeBy;
    QComboBox* _reach;
    QCheckBox* _labels = new QCheckBox(tr("Labels"));
    ProjectionPlot* _plot;
    std::pair<int, int> _ego;
    JobLane _layingOut;
    JobLane _painting;
};

} // namespace gv
