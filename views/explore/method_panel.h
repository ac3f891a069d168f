#pragma once

#include "views/explore/settings_form.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QLabel>

namespace gv {

/// Chooses a recipe, and asks for it to be trained, previewed or searched for.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    /// `training` stands between the parameters and the buttons, where it moves neither.
    explicit MethodPanel(QWidget* training);

    Recipe recipe() const;
    /// Starts from this embedding in place of the features; an empty path undoes that.
    void setEmbeddingFile(const QString& path);

signals:
    void trainWanted(const gv::Recipe& recipe);
    void previewWanted(const gv::Recipe& recipe);
    void searchWanted(const QString& embeddingFile);

private:
    void showChosenForms();

    QString _embeddingFile;
    QWidget* _embeddingRow;
    QLabel* _embeddingName;
    QComboBox* _method = new QComboBox;
    QList<SettingsForm*> _forms;
    QCheckBox* _thenProtect = new QCheckBox;
    SettingsForm* _lastStep;
};

} // namespace gv
