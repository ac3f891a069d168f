#pragma once

#include "model/load/data_request.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace gv {

/// Corrects how the files are read, and chooses the text encoder.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    SourceForm();
    /// `dataset` is null while the files are being read, or if they could not be.
    void showSource(const DataRequest& request, const Dataset* dataset);

signals:
    void requestEdited(const gv::DataRequest& request);

private:
    void readControls();
    void chooseEdges();
    void askToDownload();

    DataRequest _request;
    QFormLayout* _form = new QFormLayout(this);
    QPushButton* _edges;
    QComboBox* _separator = new QComboBox;
    QComboBox* _idColumn = new QComboBox;
    QComboBox* _decimalMark = new QComboBox;
    QComboBox* _dateOrder = new QComboBox;
    QComboBox* _encoder = new QComboBox;
    QPushButton* _download;
};

} // namespace gv
