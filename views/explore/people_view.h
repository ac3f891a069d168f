#pragma once

#include "model/run/shown_run.h"
#include "views/job_queue.h"
#include "views/style/widgets.h"
#include "views/table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gv {

class ProjectionPlot;

/// The features and the release side by side, in the same colours and with the same selected people.
class PeopleView : public QWidget {
    Q_OBJECT

public:
    PeopleView();

    /// Null clears the pictures.
    void showRun(const SharedRun& shown);
    ProjectionKind wantedKind() const { return static_cast<ProjectionKind>(_kind->currentIndex()); }
    bool busy() const { return _painting.busy() || _describing.busy(); }

signals:
    void kindChosen(gv::ProjectionKind kind);

private:
    void listColourings(const Study& study);
    void paint();
    void choose(const Rows& people);
    void showChosen();
    void findPerson();

    SharedRun _shown;
    Rows _chosen;
    QComboBox* _kind = new QComboBox;
    QComboBox* _colourBy = new QComboBox;
    QCheckBox* _contours = new QCheckBox;
    QCheckBox* _lasso = new QCheckBox;
    QCheckBox* _neighbours = new QCheckBox;
    QLineEdit* _search = new QLineEdit;
    QLabel* _hint = hintLabel();
    QLabel* _chosenTitle = headingLabel({}, 1);
    Table* _traits = new Table("traits");
    QWidget* _chosenBox;
    std::array<ProjectionPlot*, 2> _plots;
    JobQueue _painting;
    JobQueue _describing;
};

/// The captions of a run's two projections. `unprotected` is the features' audited leakage, or NaN.
std::array<QString, 2> projectionCaptions(const Run& run, double unprotected,
                                          std::optional<std::size_t> column = {});

} // namespace gv
