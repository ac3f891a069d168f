#pragma once

#include "model/run/training_film.h"
#include "views/jobs.h"
#include "views/people/colour_chooser.h"
#include "views/people/people_selection.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QLineEdit>

namespace gv {

class ProjectionPlot;
struct ProjectionScene;

/// The features, or another run, and the release side by side, in the same colours and with the same selected
/// people.
class PeopleView : public QWidget {
    Q_OBJECT

public:
    explicit PeopleView(PeopleSelection& selection);

    /// Null clears the pictures.
    void showRun(const SharedRun& shown);
    /// Stands at the left in place of the features, unless it is null.
    void showBeside(const SharedRun& other);
    /// Leaves all the room to the pictures.
    void setCompact(bool compact) { _controls->setVisible(!compact); }
    /// Stands in for the release, until it is called with none or another run is shown.
    void showFrame(const std::optional<Frame>& frame);
    bool busy() const { return _painting.busy(); }

signals:
    void projectionChosen(gv::ProjectionKind kind, const gv::LayoutSettings& settings);

private:
    QWidget* makeOptions();
    void askForSettings();
    void chooseProjection();
    PeopleSource source() const;
    std::array<ProjectionScene, 2> bareScenes(const ShownRun* shown) const;
    void paint();
    void showChosen();
    void findPerson();

    PeopleSelection& _selection;
    SharedRun _shown;
    SharedRun _beside;
    std::optional<Frame> _frame;
    LayoutSettings _settings;
    /// The latest picture of a release, as it came and as it was turned to match `model`.
    struct Aligned {
        SharedPicture given;
        SharedPicture turned;
        std::weak_ptr<const Dataset> of;
        bool isLive = false;
        SharedPicture model = nullptr;
    } _latest;
    QComboBox* _kind = new QComboBox;
    ColourChooser* _colourBy = new ColourChooser("colourBy");
    QAction* _contours = new QAction(tr("Outline the densest 50% and 85% of each class"), this);
    QAction* _labels = new QAction(tr("Label clusters by what their people share"), this);
    QAction* _lasso = new QAction(tr("Select by dragging, without Shift"), this);
    QAction* _neighbours = new QAction(tr("Draw the links of the selected person"), this);
    QLineEdit* _search = new QLineEdit;
    LineLabel* _hint = new LineLabel;
    QWidget* _controls;
    std::array<ProjectionPlot*, 2> _plots;
    JobLane _painting;
};

} // namespace gv
