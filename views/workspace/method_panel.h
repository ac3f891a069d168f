#pragma once

#include "views/style/widgets.h"
#include "views/workspace/settings_form.h"

#include <QComboBox>
#include <QLabel>

namespace gv {

/// Chooses a recipe, and asks for it to be trained, previewed or swept round.
class MethodPanel : public QWidget {
    Q_OBJECT

public:
    MethodPanel();

    Recipe recipe() const;
    /// Takes over a run's method and settings, unless the user has moved on from them.
    void showRecipe(const Recipe& recipe);
    /// Starts from this embedding in place of the features; an empty path undoes that.
    void setEmbeddingFile(const QString& path);

signals:
    void trainWanted(const gv::Recipe& recipe);
    void sliderApproached(const gv::Recipe& recipe, const QString& parameter);
    void previewWanted(const gv::Recipe& recipe);
    void sweepWanted(const gv::Recipe& recipe);

private:
    void showChosenForms();
    void askToTrain();

    std::optional<Recipe> _asked;

    QString _embeddingFile;
    QWidget* _embeddingRow;
    QLabel* _embeddingName;
    QComboBox* _method = new QComboBox;
    QList<SettingsForm*> _forms;
    QCheckBox* _thenProtect = new QCheckBox;
    SettingsForm* _lastStep;
};

} // namespace gv
