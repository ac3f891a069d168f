#include "views/people/layout_dialog.h"

#include "model/base/text.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace gv {

void askForLayoutSettings(QWidget* parent, const LayoutSettings& settings,
                          const std::function<void(const LayoutSettings&)>& chosen) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("layoutDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Settings of UMAP and t-SNE"));
    auto* form = new QFormLayout(dialog);
    const auto add = [&](auto* box, const char* name, const QString& label, auto lowest, auto highest,
                         auto value) {
        box->setObjectName(name);
        box->setRange(lowest, highest);
        box->setValue(value);
        form->addRow(label, box);
        return box;
    };
    const auto* neighbours =
        add(new QSpinBox, "umapNeighbours", Text::tr("UMAP's neighbours"), 3, 200, settings.neighbours);
    auto* distance = add(new QDoubleSpinBox, "umapDistance", Text::tr("UMAP's minimum distance"), 0.0, 0.99,
                         settings.minimumDistance);
    distance->setSingleStep(0.05);
    const auto* perplexity =
        add(new QSpinBox, "perplexity", Text::tr("t-SNE's perplexity"), 2, 100, settings.perplexity);
    form->addRow(hintLabel(Text::tr("More neighbours or perplexity show wider structure. A smaller distance "
                                    "packs clusters more tightly.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        chosen({neighbours->value(), distance->value(), perplexity->value()});
    });
    dialog->open();
}

} // namespace gv
