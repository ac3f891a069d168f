#include "views/plots/figure_dialog.h"

#include "model/base/text.h"
#include "views/dialogs.h"
#include "views/plots/plot.h"
#include "views/style/layout.h"
#include "views/style/widgets.h"

namespace gv {
namespace {

constexpr double millimetresPerInch = 25.4;
constexpr QSize previewSize{620, 440};

class FigureDialog : public QDialog {
public:
    explicit FigureDialog(Plot& plot) : QDialog(plot.window()), _plot(plot) {
        setObjectName("figureDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Save a figure"));
        _preview->setObjectName("figurePreview");
        _preview->setFixedSize(previewSize);
        _preview->setAlignment(Qt::AlignCenter);
        _redrawing.setSingleShot(true);
        _redrawing.setInterval(100);
        connect(&_redrawing, &QTimer::timeout, this, &FigureDialog::showPreview);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        setLayout(rowOf({stackOf({makeForm(), {}, buttons}), _preview}));
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &FigureDialog::save);
        showPreview();
    }

private:
    QLayout* makeForm() {
        const FigureStyle start = _plot.figureStyle();
        auto* form = new QFormLayout;
        const auto changed = [this] { _redrawing.start(); };
        for (const auto& [box, name, label, lowest, highest, value] :
             {std::tuple{_width, "figureWidth", Text::tr("Width, mm"), 40, 400, 140},
              {_height, "figureHeight", Text::tr("Height, mm"), 30, 400, 90},
              {_resolution, "figureResolution", Text::tr("Dots per inch of a PNG"), 72, 600, 300},
              {_points, "figurePoints", Text::tr("Font size"), 5, 24, 9}}) {
            box->setObjectName(name);
            box->setRange(lowest, highest);
            box->setValue(value);
            form->addRow(label, box);
            connect(box, &QSpinBox::valueChanged, this, changed);
        }
        _family->setCurrentFont(start.font);
        _family->setEditable(false);
        form->addRow(Text::tr("Font"), _family);
        connect(_family, &QFontComboBox::currentFontChanged, this, changed);
        for (const auto& [edit, name, label, text] :
             {std::tuple{_title, "figureTitle", Text::tr("Title"), start.title},
              {_xLabel, "figureXLabel", Text::tr("Label across"), start.xLabel},
              {_yLabel, "figureYLabel", Text::tr("Label upward"), start.yLabel}}) {
            edit->setObjectName(name);
            edit->setText(text);
            edit->setEnabled(edit == _title || _plot.xAxis->visible());
            form->addRow(label, edit);
            connect(edit, &QLineEdit::textChanged, this, changed);
        }
        return form;
    }

    FigureStyle chosenStyle() const {
        const double dots = _plot.logicalDpiY();
        return {(QSizeF(_width->value(), _height->value()) * dots / millimetresPerInch).toSize(),
                QFont(_family->currentFont().family(), _points->value()),
                _title->text(),
                _xLabel->text(),
                _yLabel->text(),
                _resolution->value() / dots};
    }

    void showPreview() {
        FigureStyle style = chosenStyle();
        style.scale = std::min(1.0 * previewSize.width() / style.size.width(),
                               1.0 * previewSize.height() / style.size.height());
        _preview->setPixmap(QPixmap::fromImage(QImage::fromData(_plot.rendered("png", style))));
    }

    void save() {
        askWhereToSave(&_plot, _plot.objectName(), {"pdf", "svg", "png"},
                       [plot = &_plot, style = chosenStyle()](const QString& path) {
                           saveInBackground(
                               plot, path,
                               [bytes = plot->rendered(QFileInfo(path).suffix().toLower(), style)](
                                   QIODevice& file) { file.write(bytes); });
                       });
        accept();
    }

    Plot& _plot;
    QSpinBox* _width = new QSpinBox;
    QSpinBox* _height = new QSpinBox;
    QSpinBox* _resolution = new QSpinBox;
    QSpinBox* _points = new QSpinBox;
    QFontComboBox* _family = new QFontComboBox;
    QLineEdit* _title = new QLineEdit;
    QLineEdit* _xLabel = new QLineEdit;
    QLineEdit* _yLabel = new QLineEdit;
    QLabel* _preview = new QLabel;
    QTimer _redrawing;
};

} // namespace

void askToSaveFigure(Plot& plot) {
    (new FigureDialog(plot))->open();
}

} // namespace gv
