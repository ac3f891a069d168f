#pragma once

#include "model/load/opened_files.h"
#include "views/data/edge_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gv {

/// Corrects how the files are read, and chooses the text encoder.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    SourceForm();
    /// `dataset` is null while the files are being read, or if they could not be.
    void showSource(const DataRequest& request, const Dataset* dataset);
    void showOutline(const SourceOutline& outline);

signals:
    void requestEdited(const gv::DataRequest& request);

private:
    void addChoice(const QString& label, const char* name, QComboBox* box,
                   const QList<std::pair<QString, int>>& options);
    void addTableRows();
    void addEncoderRows();
    void showIds();
    void readControls();
    void chooseJoined();
    void chooseEdges();
    void askToDownload();

    DataRequest _request;
    SourceOutline _outline;
    /// The id column that was taken, once the data is read.
    std::optional<QString> _foundId;
    QFormLayout* _form = new QFormLayout(this);
    QPushButton* _edges;
    EdgeForm* _edgeForm = new EdgeForm;
    QPushButton* _join;
    QPushButton* _unjoin;
    QComboBox* _encoding = new QComboBox;
    QComboBox* _header = new QComboBox;
    QLineEdit* _names = new QLineEdit;
    QComboBox* _separator = new QComboBox;
    QComboBox* _idColumn = new QComboBox;
    QComboBox* _decimalMark = new QComboBox;
    QComboBox* _dateOrder = new QComboBox;
    QComboBox* _encoder = new QComboBox;
    QPushButton* _download;
};

} // namespace gv
